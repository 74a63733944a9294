// BulletML: its mistakes, and real patterns beside libbulletml.
#include <math.h>

#include "peer/bulletml_host.h"
#include "support/test.h"

static outcome run_pattern(const char *body, const char *flags) {
    write_file("p.xml", "<bulletml>\n%s\n</bulletml>", body);
    return shell("zenmai run p.xml --check-rollback %s", flags);
}

#define TOP(body) "<action label='top'>" body "</action>"

TEST(mistakes_are_named_with_their_lines) {
    static const char *const cases[][2] = {
        {TOP("\n<actionRef label='spin'/>") "<action label='spun'/>",
         "p.xml:3: error: no <action> has the label \"spin\"; the nearest is spun"},
        {TOP("\n\n<wiat>1</wiat>"),
         "p.xml:4: error: <wiat> is not a tag of standard BulletML; the nearest is wait"},
        {TOP("<wait>2*(3+$rnd)</wait>"), "p.xml:2: error: <wait> has the bad expression"},
        {TOP("<wait>2 3</wait>"), "p.xml:2: error: <wait> has the bad expression"},
        {TOP("<fire/>"), "<fire> needs a <bullet>"},
        {TOP("<speed>1</speed>"), "<speed> cannot stand inside <action>"},
        {TOP("<fire><direction type='aimed'>1</direction><bullet/></fire>"),
         "must be aim, absolute"},
        {"<action label='main'/>", "nothing starts the pattern"},
        {TOP("<actionRef label='a'/>") "<action label='a'>\n<actionRef "
                                       "label='top'/><wait>1</wait></action>",
         "p.xml:3: error: this action comes back to itself"},
        {TOP("<wait>0.5</wait>\n<actionRef label='top'/>"), "error: the pattern was stopped here"},
        {TOP("<wait>1</wait><actionRef label='top'/><vanish/>"),
         "p.xml:2: error: the pattern was stopped here"},
        {TOP("<repeat><times>999999</times><repeat><times>999999</times><action/></repeat></"
             "repeat>"),
         "error: the pattern was stopped here"},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        outcome run = run_pattern(cases[i][0], "--ticks 200");
        assert_contains(run.err, cases[i][1]);
        assert_int_equal(run.status, 1);
    }
}

TEST(a_bullet_that_breeds_is_warned_of_and_stops_at_the_limit) {
    outcome run = run_pattern(
        TOP("<fire><bulletRef label='b'/></fire>") "<bullet label='b'><action>\n<fire><bulletRef "
                                                   "label='b'/></fire><fire><bulletRef "
                                                   "label='b'/></fire></action></bullet>",
        "--ticks 30 --set bullets.limit=5000");
    assert_contains(run.err, "p.xml:3: warning: this bullet fires itself");
    assert_contains(run.err, "the bullet limit of 5000 was reached");
}

TEST(recursion_that_waits_goes_on_for_ever) {
    outcome run = run_pattern(
        TOP("<actionRef label='a'><param>0</param></actionRef>") "<action "
                                                                 "label='a'><fire><direction "
                                                                 "type='absolute'>$1 % "
                                                                 "90</direction><speed>0</"
                                                                 "speed><bullet/></"
                                                                 "fire><wait>1+$rank*3</"
                                                                 "wait><actionRef "
                                                                 "label='a'><param>$1+7</param></"
                                                                 "actionRef></action>",
        "--ticks 1000 --set emitter.rank=1 --trace - | tail -1");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "\"bullets\":250,");
}

TEST(a_horizontal_pattern_keeps_its_directions) {
    write_file("p.xml", "\xef\xbb\xbf<!DOCTYPE bulletml SYSTEM 'nowhere.dtd'>\r\n<bulletml "
                        "type='horizontal'>" TOP("<fire><direction "
                                                 "type='absolute'>270</direction><speed>5</"
                                                 "speed><bullet/></fire>") "</bulletml>");
    assert_contains(shell("zenmai run p.xml --ticks 60 --trace - | grep hurt").out, "\"tick\":49,");
}

enum { MOST = 20000, TICKS = 1000 };

static int by_x(const void *a, const void *b) {
    return zm_sign(((const zm_bullet *)a)->at.x - ((const zm_bullet *)b)->at.x);
}

// Bullets with none of the other's within a pixel. Those at the edge may have gone a tick apart.
static int strays(const zm_bullet *some, int32_t count, const zm_bullet *others,
                  int32_t other_count) {
    int found = 0;
    int32_t first = 0;
    for (const zm_bullet *b = some; b < some + count; b++) {
        while (first < other_count && others[first].at.x < b->at.x - 1)
            first++;
        bool has_twin = fabsf(b->at.x - 150) > 153 || fabsf(b->at.y - 200) > 203;
        for (int32_t i = first; i < other_count && others[i].at.x <= b->at.x + 1 && !has_twin; i++)
            has_twin = fabsf(others[i].at.y - b->at.y) <= 1;
        found += !has_twin;
    }
    return found;
}

// The share of all bullets, over a run, that the two do not agree on.
static double disagreement(const char *path, double rank) {
    static zm_bullet ours[MOST];
    static zm_bullet theirs[MOST];
    arena a = arena_open(path, rank, NULL);
    host *h = host_open(path, rank, 1);
    double differing = 0;
    double all = 1;
    for (int tick = 1; tick <= TICKS; tick++) {
        zm_world_step(present(a.world), NULL, 0);
        host_step(h);
        if (tick % 7 != 0)
            continue;
        int32_t own = zm_bullets_list(a.world, ours, MOST);
        int32_t other = zm_min(MOST, host_bullets(h, theirs, MOST));
        qsort(ours, (size_t)own, sizeof *ours, by_x);
        qsort(theirs, (size_t)other, sizeof *theirs, by_x);
        differing +=
            strays(ours, own, theirs, other) + strays(theirs, other, ours, own) + abs(own - other);
        all += own + other;
    }
    host_close(h);
    arena_close(&a);
    return differing / all;
}

TEST(real_patterns_run_and_agree_with_libbulletml) {
    if (!getenv("ZENMAI_CORPUS"))
        skip();
    shell("find \"$ZENMAI_CORPUS/bulletml\" -name '*.xml' | sort >list");
    FILE *list = present(fopen("list", "r"));
    int standard = 0;
    int refused = 0;
    int differing = 0;
    for (char path[1024]; fscanf(list, " %1023[^\n]", path) == 1;) {
        outcome run = shell("zenmai run '%s' --ticks %d", path, TICKS);
        if (shell("grep -q '<py:' '%s'", path).status == 0) {
            assert_contains(run.err, "error: <py:");
            refused += run.status == 1;
            continue;
        }
        assert_int_equal(run.status, 0);
        // libbulletml crashes on a <direction> that follows a <bulletRef>.
        if (shell("tr -d ' \\t\\r\\n' <'%s' | grep -q '</bulletRef><direction'", path).status == 0)
            continue;
        // The two take their bullets in different orders, so they would draw different numbers.
        shell("sed 's/$rand/0.37/g' '%s' >fixed.xml", path);
        double share = disagreement("fixed.xml", standard++ % 2 ? 0.5 : 0.75);
        differing += share > 0.01;
        if (share > 0.01)
            print_message("%.3f of the bullets differ in %s\n", share, path);
    }
    fclose(list);
    assert_true(standard > 0 && refused > 0);
    assert_int_equal(differing, 0);
}

int main(void) {
    RUN_TESTS(CASE(mistakes_are_named_with_their_lines),
              CASE(a_bullet_that_breeds_is_warned_of_and_stops_at_the_limit),
              CASE(recursion_that_waits_goes_on_for_ever),
              CASE(a_horizontal_pattern_keeps_its_directions),
              CASE(real_patterns_run_and_agree_with_libbulletml));
}
