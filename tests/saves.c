// What saves hold, and that no failure loses one.
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scene.h"

static void write_map(const char *more) {
    write_file(
        "scene.tmx",
        "<map orientation='orthogonal' width='30' height='14' tilewidth='16' "
        "tileheight='16'><objectgroup>%s"
        "<object id='1' type='solid' x='0' y='208' width='480' height='16'/><object id='2' "
        "type='player' x='16' y='208'><point/></object>"
        "<object id='3' name='coin' type='coin' x='40' y='192' width='16' height='16'/>"
        "<object id='4' type='ability' x='56' y='192' width='16' height='16'/>"
        "<object id='5' type='item' x='72' y='192' width='16' height='16'><properties><property "
        "name='kind' value='inventory'/><property name='id' value='薬'/></properties></object>"
        "<object id='6' type='switch' x='88' y='192' width='16' height='16'/><object id='7' "
        "name='door' type='door' x='140' y='176' width='16' height='32'/>"
        "<object id='8' type='spikes' x='112' y='200' width='4' height='8'/><object id='9' "
        "name='key' type='key' x='170' y='192' width='16' height='16'/>"
        "<object id='11' name='lock' type='lock' x='300' y='0' width='16' height='208'/><object "
        "id='12' type='goal' x='400' y='176' width='16' height='32'/>"
        "</objectgroup></map>",
        more);
}

#define CHECKPOINT(x)                                                                              \
    "<object id='10' type='checkpoint' x='" #x "' y='176' width='16' height='32'/>"

static void make_game(void) {
    shell("rm -rf s");
    write_map(CHECKPOINT(200));
    write_file("game.ini", "[stages]\none = scene.tmx\ntwo = scene.tmx\n[player]\nknock_back = "
                           "0\n[flow]\nopening = title\nbefore_stage = none");
    write_file("main.lua", "zm.on('start', function() zm.wait(0.1) local p = zm.player() local d = "
                           "zm.save.deep or {{}}\n"
                           "print(p.x, p.hp, p.gold, p.air_jumps, p:count('薬'), zm.find('coin') "
                           "~= nil, zm.find('door').state, d[1][2.5], d['#'], d[-3]) end)\n"
                           "zm.on('coin.taken', function() zm.save.deep = {{[2.5] = 0.1}, ['#'] = "
                           "'あ', [-3] = false} end)");
}

static outcome play(const char *inputs) {
    return shell("printf '%s' | zenmai run . --inputs - --save-dir s --check-rollback", inputs);
}

#define TO_CHECKPOINT "1 confirm\\n95 right\\n"
#define CONTINUE "1 down\\n1 confirm\\n1\\n1 confirm\\n10\\n"
#define SAVED "2\t1\t1\t1\tfalse\topen\t0.1\tあ\tfalse\n"

TEST(a_save_holds_the_checkpoint_and_all_that_was_gained) {
    make_game();
    assert_string_equal(play(TO_CHECKPOINT).err, "19\t3\t0\t0\t0\ttrue\tshut\tnil\tnil\tnil\n");
    assert_string_equal(play(CONTINUE).err, "202\t" SAVED);
    // The key that was held opens the lock, and the next stage has its own things again.
    assert_contains(play(CONTINUE "400 right").err, "\n19\t3\t1\t1\t1\ttrue\tshut\t0.1");
    assert_contains(shell("cat s/slot-1.json").out, "\"two\"");
}

TEST(a_save_outlasts_edits_to_the_map_and_the_list_of_stages) {
    make_game();
    play(TO_CHECKPOINT);
    write_map("<object id='50' type='coin' x='400' y='20'/>" CHECKPOINT(240));
    assert_string_equal(play(CONTINUE).err, "242\t" SAVED);
    write_map("");
    assert_string_equal(play(CONTINUE).err, "10\t" SAVED);
    shell("sed -i s/^one/first/ game.ini");
    write_map(CHECKPOINT(200));
    assert_string_equal(play(CONTINUE).err, "202\t" SAVED);
    // Another stage does not take the checkpoint of one that was removed.
    shell("sed -i /^first/d game.ini");
    assert_contains(play(CONTINUE).err, "10\t3\t1\t1\t1\ttrue\tshut");
}

TEST(the_last_stage_saves_as_it_is_cleared) {
    make_game();
    shell("sed -i /^two/d game.ini; echo \"zm.on('goal', function() zm.save.won = true end)\" "
          ">main.lua");
    play(TO_CHECKPOINT "400 right");
    assert_contains(shell("cat s/slot-1.json").out, "\"won\"");
}

TEST(a_damaged_slot_can_be_replaced_and_is_kept) {
    make_game();
    shell("mkdir s; for n in 1 2 3; do printf half >s/slot-$n.json; done");
    play("1 confirm\\n1\\n1 confirm\\n1 down\\n" TO_CHECKPOINT);
    assert_string_equal(shell("cat s/slot-1.json.kept-1; grep -c checksum s/slot-1.json").out,
                        "half1\n");
}

TEST(a_new_game_takes_a_free_slot_and_asks_before_it_takes_another) {
    make_game();
    for (int i = 0; i < 3; i++)
        play(TO_CHECKPOINT);
    shell("cp -r s before");
    play("1 confirm\\n1\\n1 confirm\\n1\\n1 confirm\\n200 right");
    assert_int_equal(
        shell("test -e s/slot-3.json && diff -r s before; e=$?; rm -r before; exit $e").status, 0);
}

TEST(any_flipped_byte_brings_the_backup_and_is_told) {
    make_game();
    play(TO_CHECKPOINT);
    for (long at = 0;; at++) {
        FILE *file = present(fopen("s/slot-1.json", "r+b"));
        fseek(file, at, SEEK_SET);
        int byte = fgetc(file);
        for (int round = 0; round < 2 && byte != EOF; round++) {
            fseek(file, at, SEEK_SET);
            fputc(round ? byte : byte ^ 2, file);
            fflush(file);
            if (!round && at % 16 == 8)
                assert_contains(play(CONTINUE).err, "its backup is used\n202\t" SAVED);
        }
        fclose(file);
        if (byte == EOF)
            break;
    }
}

TEST(what_cannot_be_read_is_never_overwritten) {
    make_game();
    play(TO_CHECKPOINT);
    write_file("s/slot-1.json", "half");
    play(CONTINUE "400 right");
    assert_string_equal(shell("cat s/slot-1.json.kept-1").out, "half");

    // As format 2 would be written.
    static const char newer[] = "{\"checksum\":\"b8876775a465f0bc\",\"format\":2,\"contents\":{}}";
    shell("rm s/*");
    write_file("s/slot-1.json", "%s", newer);
    write_file("s/slot-2.json", "?");
    outcome run = play(TO_CHECKPOINT);
    assert_contains(run.err, "slot-1.json: warning: a newer version");
    assert_contains(run.err, "slot-2.json: warning: this is damaged");
    assert_string_equal(shell("cat s/slot-1.json").out, newer);
    assert_string_equal(shell("cat s/slot-2.json; grep -c checksum s/slot-3.json").out, "?1\n");
}

TEST(a_save_of_format_1_opens) {
    make_game();
    shell("cp -r " ZENMAI_SOURCE "/tests/saves/format-1 s");
    assert_string_equal(play(CONTINUE).err, "202\t" SAVED);
}

TEST(data_that_cannot_be_saved_is_named) {
    make_game();
    write_file("main.lua", "zm.save.hook = print");
    outcome run = play(TO_CHECKPOINT);
    assert_contains(run.err, "`hook` in zm.save cannot be saved");
    assert_int_equal(run.status, 1);
}

// Each byte written, and each flush, sync, close and rename, is a step. One of them fails; or the
// power goes, and takes what was not synced.
static long steps_left = -1;
static bool loses_power;
static FILE *unsynced;

static bool is_failing(long steps) {
    bool fails = steps_left >= 0 && steps_left < steps;
    steps_left = steps_left >= steps ? steps_left - steps : -1;
    if (fails && loses_power)
        _exit(unsynced && ftruncate(fileno(unsynced), 0) != 0 ? 2 : 1);
    errno = fails ? ENOSPC : errno;
    return fails;
}

#define WRAP(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_" #name);                                        \
    result wrap_##name parameters __asm__("__wrap_" #name);                                        \
    result wrap_##name parameters

WRAP(size_t, fwrite, (const void *bytes, size_t size, size_t count, FILE *file)) {
    unsynced = file;
    size_t room = (size_t)steps_left;
    return real_fwrite(bytes, size, is_failing((long)count) ? room : count, file);
}

WRAP(int, fflush, (FILE * file)) {
    return is_failing(1) ? EOF : real_fflush(file);
}

WRAP(int, fsync, (int descriptor)) {
    bool fails = is_failing(1);
    unsynced = NULL;
    (void)descriptor; // A real sync would only slow the test.
    return fails ? -1 : 0;
}

WRAP(int, fclose, (FILE * file)) {
    bool fails = is_failing(1);
    return real_fclose(file) != 0 || fails ? EOF : 0;
}

WRAP(int, rename, (const char *from, const char *to)) {
    return is_failing(1) ? -1 : real_rename(from, to);
}

static zm_game *continued(zm_report *report) {
    static const uint32_t presses[] = {DOWN, ZM_BUTTON_CONFIRM, 0, ZM_BUTTON_CONFIRM};
    zm_game *game = present(zm_game_load(&(zm_game_def){".", .save_dir = "s"}, report));
    for (int i = 0; i < ZM_COUNT(presses); i++)
        zm_game_step(game, &(zm_input){presses[i]}, 1);
    assert_string_equal(zm_game_scene(game), "stage");
    return game;
}

static zm_player *player_of(const zm_game *game) {
    return present(zm_player_from(zm_game_world(game), zm_world_player(zm_game_world(game), 0)));
}

static int32_t saved_gold(void) {
    zm_report report = {0};
    zm_game *game = continued(&report);
    int32_t gold = player_of(game)->gold;
    assert_int_equal(report.count, 0);
    zm_game_destroy(game);
    return gold;
}

// Saves one more gold. Returns whether a step failed, and sets whether the player was told.
static bool save_until(long step, bool *was_told) {
    zm_game *game = continued(NULL);
    player_of(game)->gold++;
    steps_left = step;
    zm_game_step(game, &(zm_input){USE}, 1);
    bool failed = steps_left < 0;
    steps_left = -1;
    zm_report report = {0};
    zm_game_take_warnings(game, &report);
    *was_told = report.count > 0;
    zm_report_clear(&report);
    zm_game_destroy(game);
    return failed;
}

static void make_game_that_saves(void) {
    make_game();
    write_file(
        "main.lua",
        "zm.on('tick', function() if zm.player():pressed('use') then zm.go('save') end end)");
    play(TO_CHECKPOINT);
}

TEST(a_failed_write_is_told_and_the_old_save_stands) {
    make_game_that_saves();
    int told = 0;
    bool was_told;
    for (long step = 0, gold = 1; save_until(step, &was_told); step++) {
        gold += !was_told;
        told += was_told;
        assert_int_equal(saved_gold(), gold);
    }
    assert_between(told, 500, 5000);
}

TEST(a_loss_of_power_leaves_the_whole_old_save_or_the_whole_new) {
    make_game_that_saves();
    long size = strtol(shell("wc -c <s/slot-1.json").out, NULL, 10);
    int status = 1;
    int32_t gold = 1;
    // Within a write, every byte is alike.
    for (long step = 0; status != 0; step += step % (size + 3) < size - 60 ? 50 : 1) {
        pid_t child = fork();
        if (child == 0) {
            loses_power = true;
            save_until(step, &(bool){false});
            _exit(0);
        }
        waitpid(child, &status, 0);
        assert_between(saved_gold() - gold, status == 0, 1);
        gold = saved_gold();
    }
    assert_between(gold, 2, 9);
}

int main(void) {
    RUN_TESTS(CASE(a_save_holds_the_checkpoint_and_all_that_was_gained),
              CASE(a_save_outlasts_edits_to_the_map_and_the_list_of_stages),
              CASE(the_last_stage_saves_as_it_is_cleared),
              CASE(a_damaged_slot_can_be_replaced_and_is_kept),
              CASE(a_new_game_takes_a_free_slot_and_asks_before_it_takes_another),
              CASE(any_flipped_byte_brings_the_backup_and_is_told),
              CASE(what_cannot_be_read_is_never_overwritten), CASE(a_save_of_format_1_opens),
              CASE(data_that_cannot_be_saved_is_named),
              CASE(a_failed_write_is_told_and_the_old_save_stands),
              CASE(a_loss_of_power_leaves_the_whole_old_save_or_the_whole_new));
}
