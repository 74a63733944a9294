// Files as people really save them, and files that are wrong.
#include "support/test.h"

#define COPY_STARTER "rm -rf g && cp -r '" ZENMAI_SOURCE "/games/starter' g && cd g && "
#define RUN "zenmai run . --inputs ../run.inputs --trace ../trace --screenshot ../shot.png"

static outcome play_after(const char *change) {
    write_file("run.inputs", "40 right\n20 right jump\n");
    return shell(COPY_STARTER "%s && " RUN " && cat ../trace ../shot.png | cksum", change);
}

TEST(the_way_a_file_is_saved_changes_nothing) {
    static const char *const changes[] = {
        "sed -i '1s/^/\\xef\\xbb\\xbf/' game.ini level.tmx tiles.tsx ../run.inputs",
        "sed -i 's/$/\\r/' game.ini level.tmx tiles.tsx ../run.inputs",
        "tr '\\n' '\\r' <game.ini >t && mv t game.ini",
        "sed -i 's/^/\\t /; s/ = /　=　/; s/stages/Stages/' game.ini",
        "sed -i 's/ /　 /; s/right/Right/; s/$/ # go/' ../run.inputs",
        "mkdir '絵 1' && mv tiles.* '絵 1' && sed -i 's|tiles.tsx|絵 1\\\\&|' level.tmx",
        "mv level.tmx '面 1.tmx' && sed -i 's|level.tmx|\".\\\\面 1.tmx\" ; first|' game.ini",
        "printf %s \"$(cat ../run.inputs)\" >t && mv t ../run.inputs",
    };
    outcome clean = play_after("true");
    assert_int_equal(clean.status, 0);
    for (int i = 0; i < ZM_COUNT(changes); i++) {
        outcome changed = play_after(changes[i]);
        assert_string_equal(changed.err, "");
        assert_string_equal(changed.out, clean.out);
    }
    outcome recased = play_after("mv tiles.png Tiles.PNG");
    assert_contains(recased.err, "Tiles.PNG\" on disk");
    assert_string_equal(recased.out, clean.out);
}

TEST(a_bad_file_is_named_with_its_cause) {
    static const struct {
        const char *change, *place, *cause;
    } cases[] = {
        {"rm level.tmx", "game.ini:", "level.tmx"},
        {"rm tiles.tsx", "level.tmx:3: error", "tiles.tsx"},
        {"rm tiles.png", "tiles.tsx:", "tiles.png"},
        {"truncate -s 200 tiles.png", "tiles.png: error", "damaged"},
        {"truncate -s 900 level.tmx", "level.tmx:", "cut off"},
        {": >level.tmx", "level.tmx:1: error", "empty"},
        {"cp tiles.tsx level.tmx", "level.tmx:2: error", "not a Tiled map"},
        {"printf '{\"width\":1,\\n\"layers\":[' >level.tmx", "level.tmx:2: error", "cut off"},
        {"sed -i 's/<imagelayer /<imagelayer <</' level.tmx", "level.tmx:4: error",
         "malformed XML"},
        {"sed -i '9s/^0/9999/' level.tmx", "level.tmx:", "9999 at cell 0,0 is out of range"},
        {"sed -i '9s/^0,//' level.tmx", "level.tmx:", "cells"},
        {"sed -i s/orthogonal/isometric/ level.tmx", "level.tmx:2: error", "isometric"},
        {"sed -i s/orthogonal/hexagonal/ level.tmx", "level.tmx:2: error", "hexagonal"},
        {"sed -i '2s/ width=\"/&9999999/' level.tmx", "level.tmx:2: error", "must be from"},
        {"printf '[game]\\ntitle = \\202\\240\\n' >game.ini", "game.ini:2: error", "UTF-8"},
        {"printf '[game]\\n\\ntitle\\n' >game.ini", "game.ini:3: error", "key = value"},
        {"printf '1\\n5 rigth\\n' >../run.inputs", "run.inputs:2: error", "\"right\""},
        {"echo '-5 right' >../run.inputs", "run.inputs:1: error", "ticks"},
        {"echo '5 move=200,0' >../run.inputs", "run.inputs:1: error", "127"},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        outcome run = play_after(cases[i].change);
        assert_contains(run.err, cases[i].place);
        assert_contains(run.err, cases[i].cause);
        assert_int_equal(run.status, 1);
    }
}

static void check_loads_or_says_why(const char *text, size_t size) {
    FILE *file = present(fopen("g/broken.tmx", "wb"));
    fwrite(text, 1, size, file);
    fclose(file);
    zm_report report = {0};
    zm_game *game = zm_game_load(&(zm_game_def){"g/broken.tmx"}, &report);
    assert_int_equal(game == NULL, report.totals[ZM_ERROR] > 0);
    for (int i = 0; game && i < 10; i++)
        zm_game_step(game, &(zm_input){ZM_BUTTON_RIGHT}, 1);
    zm_game_destroy(game);
    zm_report_clear(&report);
}

TEST(a_damaged_map_loads_or_says_why) {
    assert_int_equal(shell(COPY_STARTER "true").status, 0);
    outcome map = shell("cat g/level.tmx");
    size_t size = strlen(map.out);
    assert_between(size, 1000, sizeof map.out - 2);
    zm_random random = {1};
    for (int i = 0; i < 200; i++) {
        outcome copy = map;
        for (int edits = 0; edits <= i % 3; edits++)
            copy.out[zm_random_int(&random, 0, (int32_t)size - 1)] =
                "0129-.e,\""[zm_random_int(&random, 0, 8)];
        check_loads_or_says_why(copy.out, i % 10 ? size : size * (size_t)i / 200);
    }
}

TEST(a_recording_is_saved_and_read_back_exactly) {
    zm_random random = {2};
    zm_replay *made = present(zm_replay_create());
    for (int i = 0; i < 500; i++) {
        zm_input input = {zm_random_bits(&random) % (1u << ZM_BUTTON_COUNT),
                          (int8_t)zm_random_int(&random, -127, 127),
                          0,
                          (int8_t)(i % 2),
                          (int8_t) - (i % 3),
                          (int16_t)(i % 5),
                          (int16_t) - (i % 7)};
        assert_true(zm_replay_append(made, i % 4 ? input : (zm_input){0}, 1 + i % 9));
    }
    assert_true(zm_replay_save(made, "made.inputs", NULL));
    zm_replay *read = present(zm_replay_load("made.inputs", NULL));
    assert_int_equal(zm_replay_length(read), zm_replay_length(made));
    for (int64_t t = 1; t <= zm_replay_length(made) + 1; t++) {
        zm_input pair[] = {zm_replay_input(made, t), zm_replay_input(read, t)};
        assert_memory_equal(&pair[0], &pair[1], sizeof(zm_input));
    }
    zm_replay_destroy(made);
    zm_replay_destroy(read);
}

int main(void) {
    RUN_TESTS(CASE(the_way_a_file_is_saved_changes_nothing),
              CASE(a_bad_file_is_named_with_its_cause), CASE(a_damaged_map_loads_or_says_why),
              CASE(a_recording_is_saved_and_read_back_exactly));
}
