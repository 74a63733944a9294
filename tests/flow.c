// The screens around the stages: their order, menus, pausing, cutscenes and words.
#include "support/scene.h"

#define SAMPLE "'" ZENMAI_SOURCE "/games/platformer'"
#define SCENES " --check-rollback --trace - | cut -d'\"' -f10 | uniq | xargs"

static void make_game(const char *ini, const char *script) {
    scene s = open_scene(
        (scene_def){hall(24, 14),
                    {24, 208},
                    THINGS({"checkpoint", "", {80, 176, 16, 32}}, {"kill", "", {0, 100, 4, 108}},
                           {"goal", "", {300, 176, 16, 32}})});
    close_scene(&s);
    write_file("game.ini", "[stages]\none = scene.tmx\ntwo = scene.tmx\n%s", ini);
    write_file("main.lua", "%s", script);
}

// In the inputs, a comma ends a line, and a button alone is a tap.
static outcome play(const char *inputs, const char *rest) {
    return shell("echo '%s' | tr , '\\n' | sed -E 's/^ *([a-z].*)/1 \\1\\n1/; s/@/,/' >inputs; "
                 "zenmai run . --inputs inputs %s",
                 inputs, rest);
}

TEST(a_game_goes_from_its_logos_to_its_credits_and_back) {
    make_game("", "zm.cutscene('two', {'Hello', {seconds = 0.5}}) zm.cutscene('ending', {{say = "
                  "'Bye', seconds = 1}})");
    assert_string_equal(play("110, confirm, 110, 60 left, 60, confirm, 200 right, 300, confirm, "
                             "150, 200 right, 1500",
                             SCENES)
                            .out,
                        "logo title intro stage game_over stage clear cutscene intro stage clear "
                        "cutscene credits title\n");
    assert_contains(play("1", "--trace -").out, "\"player\":null");
}

TEST(screens_can_be_reordered_and_replaced) {
    make_game("[flow]\nopening = hello, title\nbefore_stage = none\ntitle_menu = bonus, "
              "credits\n[extras]\nbonus = scene.tmx\ngame_over = scene.tmx",
              "zm.cutscene('hello', {{seconds = 0.1}}) zm.cutscene('clear', {{seconds = 0.1}})");
    assert_string_equal(play("20, down, confirm, cancel, up, confirm, 200 right, 50", SCENES).out,
                        "cutscene title credits title stage cutscene title\n");
    assert_string_equal(play("60 left, 90", "--stage one" SCENES).out, "stage\n");
}

TEST(a_pause_changes_nothing_and_its_last_press_is_no_jump) {
    make_game("", "");
    const char *last = "--stage one --trace - | tail -1 | cut -d, -f2-";
    outcome paused =
        play("20 right, 1 pause, 1, jump, jump, jump, jump, jump, 31 jump confirm", last);
    assert_string_equal(paused.out, play("20 right, 30", last).out);
    assert_contains(play("9, pause, 9 jump confirm, 1, 1 jump", last).out, "\"events\":[\"jump\"]");
}

TEST(skipping_a_cutscene_leaves_what_watching_it_does) {
    make_game(
        "",
        "zm.cutscene('talk', {'One', {flash = '#fff', shake = 2}, {say = 'Two', seconds = 1}})\n"
        "zm.on('checkpoint', function(p) zm.play('talk') p.gold = math.random(99) zm.say('Done', "
        "'Me') print(zm.tick(), p.gold) end)");
    const char *last = "--stage one --check-rollback --trace - | grep '\"scene\":\"stage\"' | sed "
                       "-n 60p | cut -d, -f2-";
    outcome watched = play("32 right, 60, confirm, 200, confirm, 99", last);
    outcome skipped = play("32 right, 60, pause, 9, cancel, 99", last);
    assert_contains(watched.out, "hash");
    assert_contains(watched.err, "\t");
    assert_string_equal(watched.out, skipped.out);
    assert_string_equal(watched.err, skipped.err);
}

TEST(lines_that_are_said_at_once_are_each_shown) {
    make_game("", "zm.define('talker', {update = function(self) if zm.tick() < 3 then for i = 1, 3 "
                  "do zm.say(('x'):rep(zm.tick() * i * 8)) end self:remove() end end}) "
                  "zm.on('start', function() zm.spawn('talker', 40, 40) end)");
    // A press ends the typing of a long line, but goes on from a short one, which is already typed.
    assert_string_equal(play("15, confirm, 99, confirm, 99, confirm, 9",
                             "--stage one --trace - | tail -1 | cut -d'\"' -f10")
                            .out,
                        "stage\n");
}

TEST(every_stages_sequences_are_checked) {
    make_game("[flow]\nopening = title, logo", "");
    shell("sed -E '0,/<map[^>]*>/s||&<properties><property name=\"flow.before_stage\" "
          "value=\"intor\"/></properties>|' scene.tmx >b.tmx; sed -i 's/^two.*/two = b.tmx/' "
          "game.ini");
    outcome run = shell("zenmai check .");
    assert_contains(run.err, "b.tmx: error: flow.before_stage has \"intor\"");
    assert_contains(run.err, "game.ini:5: warning: flow.opening has \"logo\" after the title");
}

TEST(menus_work_by_stick_and_by_mouse) {
    make_game("", "");
    assert_string_equal(play("cancel, move=0@127, move=0@127, confirm, cancel, click "
                             "pointer=190@150, cancel, click pointer=190@178, 9",
                             SCENES)
                            .out,
                        "title settings title load title\n");
    assert_string_equal(play("cancel, click pointer=190@178, 9", "--trace - | wc -l").out, "3\n");
}

TEST(settings_are_kept_and_assists_work) {
    make_game("", "zm.on('start', function() zm.wait(0.5) print(zm.player():take_hit()) end)");
    assert_string_equal(play("40", "--stage one --save-dir s").err, "true\n");
    play("pause, down, down, confirm, up, up, up, up, confirm", "--stage one --save-dir s");
    assert_string_equal(play("40", "--stage one --save-dir s").err, "false\n");
}

TEST(no_binding_can_lock_a_player_out) {
    zm_random random = {7};
    zm_preferences preferences = zm_preferences_defaults();
    for (int i = 0; i < 3000; i++) {
        bool is_pad = i % 3 == 0;
        zm_control control = {is_pad, is_pad ? zm_random_int(&random, 0, 14)
                                             : zm_random_int(&random, 4, 82)};
        zm_preferences_bind(&preferences, zm_random_int(&random, 0, ZM_ACTION_COUNT - 1), control);
        uint32_t reached = 0;
        for (int a = 0; a < ZM_ACTION_COUNT; a++) {
            uint32_t by_key = zm_control_buttons(
                &preferences, (zm_control){false, preferences.bindings[a].keys[0]}, false);
            uint32_t by_pad = zm_control_buttons(
                &preferences, (zm_control){true, preferences.bindings[a].pad}, false);
            assert_true(by_key && by_key == by_pad && !(reached & by_key));
            reached |= by_key;
        }
        assert_int_equal(zm_control_buttons(&preferences, (zm_control){false, 40}, true),
                         ZM_BUTTON_CONFIRM);
        assert_int_equal(zm_control_buttons(&preferences, (zm_control){false, 41}, false),
                         ZM_BUTTON_PAUSE);
        assert_int_equal(zm_control_buttons(&preferences, (zm_control){false, 81}, true),
                         ZM_BUTTON_DOWN);
    }
}

TEST(words_follow_the_system_and_fall_back) {
    make_game("", "zm.cutscene('one', {'story.first'})");
    shell("mkdir -p lang");
    write_file("lang/en.ini", "[story]\nfirst = Press {jump}\n");
    write_file("lang/ja.ini", "\xef\xbb\xbf[menu]\r\nquit = おわり 한\r\n");
    const char *run = "unset LANGUAGE; for l in en_US ja_JP de_DE; do LANG=$l.UTF-8 zenmai run . "
                      "--inputs inputs --screenshot $l.png --trace $l; done; cmp en_US ja_JP && "
                      "md5sum *_*.png | cut -c1-32 | sort | uniq | wc -l";
    play("cancel, 50", "");
    assert_string_equal(shell("%s", run).out, "2\n");
    play("cancel, confirm, 50", "");
    shell("printf '[prompt]\\nskip = {pause} Skip' >>lang/ja.ini");
    assert_string_equal(shell("%s", run).out, "1\n");
    outcome check = shell("zenmai check .; rm -r lang");
    assert_contains(check.err, "en.ini:2: warning: \"story.first\" has no translation in ja.ini");
    assert_contains(check.err, "ja.ini:2: warning: the font has no \"한\"");
}

TEST(a_maps_text_is_translated_and_names_the_bound_key) {
    make_game("", "");
    shell("mkdir -p lang");
    write_file("lang/en.ini", "[hint]\njump = {jump} jumps\n");
    outcome run = shell("cp scene.tmx plain; n=0; for t in hint.jump 'Z jumps' other; do sed "
                        "\"s|</map>|<objectgroup><object x='50' y='50' width='99' "
                        "height='20'><text>$t</text></object></objectgroup>&|\" plain >scene.tmx; "
                        "zenmai run . --stage one --ticks 1 --screenshot $((n+=1)).png; done; cmp "
                        "1.png 2.png && ! cmp 1.png 3.png");
    assert_int_equal(run.status, 0);
}

TEST(a_letter_and_its_mark_show_as_one) {
    make_game("", "");
    play("cancel, 50", "--set game.title=がé --screenshot whole.png");
    play("cancel, 50", "--set game.title=か\u3099e\u0301 --screenshot apart.png");
    assert_int_equal(shell("cmp whole.png apart.png").status, 0);
}

TEST(whatever_is_missing_is_named_at_the_start) {
    static const char *const cases[][3] = {
        {"three = gone.tmx", "", "game.ini:4: error"},
        {"[sounds]\njump = gone.wav", "", "game.ini:5: error"},
        {"[music]\none = scene.tmx", "", "scene.tmx: error"},
        {"[music]\none = jump loop=x", "", "game.ini:5: error: after its file"},
        {"[flow]\nopening = logos, titel", "", "game.ini:5: error: flow.opening has \"titel\""},
        {"[flow]\npause_menu = resum", "", "the nearest is \"resume\""},
        {"[theme]\nfont = scene.tmx", "", "not a whole TrueType"},
        {"", "\nzm.cutscene('a', {{picture = 'gone.png'}})", "main.lua:2: error"},
        {"", "zm.cutscene('a', {{music = 'waltz'}})", "which is not in [music]"},
        {"", "zm.cutscene('a', {{sey = 'Hi'}})", "the nearest is `say`"},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        make_game(cases[i][0], cases[i][1]);
        outcome run = shell("zenmai run . --ticks 0");
        assert_contains(run.err, cases[i][2]);
        assert_int_equal(run.status, 1);
    }
}

static double loudness(zm_game *game, zm_mixer *mixer, uint32_t buttons) {
    int16_t samples[2 * ZM_SAMPLE_RATE / ZM_TICK_RATE];
    double sum = 0;
    for (int tick = 0; tick < 60; tick++) {
        zm_game_step(game, &(zm_input){buttons}, 1);
        zm_game_play_sounds(game, mixer);
        zm_mixer_render(mixer, samples, ZM_COUNT(samples) / 2);
        for (int i = 0; i < ZM_COUNT(samples); i++)
            sum += abs(samples[i]);
    }
    return sum;
}

TEST(events_have_sounds_and_stages_have_music) {
    static const struct {
        const char *ini;
        bool at_rest, jumping;
    } cases[] = {{"", false, true},
                 {"[sounds]\nplayer.jump = none\nland = none", false, false},
                 {"[music]\none = " ZENMAI_SOURCE
                  "/games/puzzle/music/storeroom.ogg volume=0.5 loop=1..5",
                  true, true}};
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        make_game(cases[i].ini, "");
        zm_game *game = present(zm_game_load(&(zm_game_def){".", .stage = "one"}, NULL));
        zm_mixer *mixer = present(zm_mixer_create());
        assert_int_equal(loudness(game, mixer, 0) > 1e5, cases[i].at_rest);
        assert_int_equal(loudness(game, mixer, JUMP) > 1e5, cases[i].jumping);
        zm_mixer_destroy(mixer);
        zm_game_destroy(game);
    }
}

TEST(a_cutscene_can_be_written_in_c) {
    static const zm_cutscene_step steps[] = {{"Hello", "Me"}, {.seconds = 1, .fade = ZM_FADE_OUT}};
    make_game("[flow]\nopening = none", "");
    zm_game *game = present(
        zm_game_load(&(zm_game_def){".", .cutscenes = {&(zm_cutscene){"one", steps, 2}, 1}}, NULL));
    for (int tick = 1; tick <= 160; tick++) {
        assert_string_equal(zm_game_scene(game), "cutscene");
        zm_game_step(game, &(zm_input){tick == 100 ? ZM_BUTTON_CONFIRM : 0}, 1);
    }
    assert_string_equal(zm_game_scene(game), "intro");
    zm_game_destroy(game);
}

TEST(the_sample_is_played_through_and_then_continued) {
    outcome first =
        shell("zenmai run " SAMPLE " --inputs " SAMPLE "/run.inputs --save-dir saves" SCENES);
    assert_string_equal(first.err, "");
    assert_string_equal(
        first.out,
        "logo title cutscene intro stage clear cutscene intro stage clear cutscene intro stage "
        "game_over stage pause stage cutscene stage clear cutscene credits title\n");
    // It is saved at the last stage, with the dash that the second gave.
    outcome second =
        shell("printf '1 cancel\\n1 down\\n1 confirm\\n1\\n1 confirm\\n1\\n1 cancel\\n120\\n1 "
              "dash' | zenmai run " SAMPLE " --inputs - --save-dir saves --trace - | tail -1");
    assert_contains(second.out, "\"events\":[\"dash\"]");
    assert_contains(second.out, "great_cog");
}

int main(void) {
    RUN_TESTS(
        CASE(a_game_goes_from_its_logos_to_its_credits_and_back),
        CASE(screens_can_be_reordered_and_replaced),
        CASE(a_pause_changes_nothing_and_its_last_press_is_no_jump),
        CASE(skipping_a_cutscene_leaves_what_watching_it_does),
        CASE(lines_that_are_said_at_once_are_each_shown), CASE(every_stages_sequences_are_checked),
        CASE(menus_work_by_stick_and_by_mouse), CASE(settings_are_kept_and_assists_work),
        CASE(no_binding_can_lock_a_player_out), CASE(words_follow_the_system_and_fall_back),
        CASE(a_maps_text_is_translated_and_names_the_bound_key),
        CASE(a_letter_and_its_mark_show_as_one), CASE(whatever_is_missing_is_named_at_the_start),
        CASE(events_have_sounds_and_stages_have_music), CASE(a_cutscene_can_be_written_in_c),
        CASE(the_sample_is_played_through_and_then_continued));
}
