// Reloading, rewinding and the other tools of `play`.
#include "support/scene.h"

static const char *const map =
    "<map orientation='orthogonal' width='60' height='14' tilewidth='16' "
    "tileheight='16'><objectgroup>"
    "<object id='1' type='solid' x='0' y='208' width='960' height='16'/><object id='2' "
    "type='player' x='16' y='208'><point/></object>"
    "<object id='3' type='coin' x='40' y='192' width='16' height='16'/>%s</objectgroup></map>";

static zm_tools *open_game(const char *script) {
    shell("rm -rf *; mkdir game");
    write_file("outside.tmx", map, "");
    write_file("game/game.ini", "[stages]\none = ../outside.tmx\n");
    if (script)
        write_file("game/main.lua", "%s", script);
    return present(
        zm_tools_open(&(zm_game_def){"game", .stage = "outside", .pictures = true}, NULL));
}

static void play_for(zm_tools *tools, uint32_t buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        zm_tools_step(tools, (zm_input){buttons});
}

static const zm_world *world_of(const zm_tools *tools) {
    return zm_game_world(zm_tools_game(tools));
}

static zm_player *player_of(const zm_tools *tools) {
    return present(zm_player_from(world_of(tools), zm_world_player(world_of(tools), 0)));
}

TEST(an_edit_takes_effect_with_the_player_left_where_they_were) {
    zm_tools *tools = open_game(NULL);
    play_for(tools, RIGHT, 60);
    play_for(tools, 0, 30);
    int32_t x = player_of(tools)->entity.box.x;
    assert_false(zm_tools_reload(tools, NULL));
    write_file("outside.tmx", map,
               "<object id='4' type='solid' x='200' y='0' width='16' height='208'/>");
    assert_true(zm_tools_reload(tools, NULL));
    assert_false(zm_tools_reload(tools, NULL));
    assert_int_equal(player_of(tools)->entity.box.x, x);
    assert_int_equal(player_of(tools)->gold, 1);
    play_for(tools, RIGHT, 90);
    assert_int_equal(player_of(tools)->entity.box.x, 188);

    shell("printf '[player]\\nair_jumps = 3' >>game/game.ini");
    assert_true(zm_tools_reload(tools, NULL));
    assert_int_equal(player_of(tools)->air_jumps, 3);
    zm_tools_close(tools);
}

TEST(every_kind_of_file_is_watched) {
    static const char *const files[] = {"game.ini",
                                        "main.lua",
                                        "scripts/story.lua",
                                        "lang/ja.ini",
                                        "art/sky.png",
                                        "art/dusk.png",
                                        "art/zen.png",
                                        "music/boss.ogg",
                                        "tilesets/masonry.tsx",
                                        "stages/03-clockwork.tmx"};
    shell("cp -r '" ZENMAI_SOURCE "/games/platformer' sample");
    zm_tools *tools = present(zm_tools_open(&(zm_game_def){"sample"}, NULL));
    play_for(tools, 0, 120);
    for (int i = 0; i < ZM_COUNT(files); i++) {
        shell("touch -c -d 2001-01-01 sample/%s", files[i]);
        if (zm_tools_reload(tools, NULL) + zm_tools_reload(tools, NULL) != 1)
            fail_msg("%s", files[i]);
        assert_string_equal(zm_game_scene(zm_tools_game(tools)), "title");
    }
    zm_tools_close(tools);
}

TEST(the_last_good_version_runs_on_under_an_error) {
    zm_tools *tools = open_game(NULL);
    static const char *const breakages[][2] = {
        {"cp outside.tmx whole; head -c 99 whole >outside.tmx", "mv whole outside.tmx"},
        {"mv outside.tmx away", "mv away outside.tmx"},
        {"echo 'if' >game/main.lua", "echo >game/main.lua"},
    };
    for (int i = 0; i < ZM_COUNT(breakages); i++) {
        shell("%s", breakages[i][0]);
        assert_false(zm_tools_reload(tools, NULL));
        assert_true(zm_tools_are_shown(tools));
        int32_t x = player_of(tools)->entity.box.x;
        play_for(tools, RIGHT, 20);
        assert_true(player_of(tools)->entity.box.x > x);
        shell("%s", breakages[i][1]);
        assert_true(zm_tools_reload(tools, NULL));
        for (int frame = 0; frame < 200; frame++)
            zm_tools_note_frame(tools, 0);
        assert_false(zm_tools_are_shown(tools));
    }
    zm_tools_close(tools);
}

TEST(rewinding_gives_exactly_the_states_that_there_were) {
    enum { TICKS = 200, STEPS = 4000 };
    static const size_t budgets[] = {0, 1 << 26};
    zm_tools *tools = open_game(
        "local n = 0 zm.on('tick', function() n = n + math.random(9) zm.player().score = n end)");
    zm_world *world = present(zm_world_create(zm_world_stage(world_of(tools)), 1));
    zm_random random = {3};
    for (int b = 0; b < ZM_COUNT(budgets); b++) {
        zm_history *history = present(zm_history_create(world, TICKS, budgets[b]));
        uint64_t hashes[STEPS + 1] = {zm_world_hash(world)};
        for (int step = 0, furthest = 0, i = 0; i < STEPS; i++) {
            zm_world_step(world, &(zm_input){(uint32_t)zm_random_int(&random, 0, 31)}, 1);
            assert_true(zm_history_note_step(history));
            if (i % 701 == 0) {
                zm_body_teleport(world, zm_world_player(world, 0), (zm_point){300, 50});
                assert_true(zm_history_note_change(history));
            }
            hashes[++step] = zm_world_hash(world);
            furthest = zm_max(furthest, step);
            if (zm_random_int(&random, 0, 300) > 0)
                continue;
            int32_t wanted = zm_random_int(&random, 0, 3 * TICKS);
            int32_t gone = zm_history_rewind(history, wanted);
            assert_between(gone, zm_min(zm_min(wanted, step), TICKS - (furthest - step)), wanted);
            step -= gone;
            assert_int_equal(zm_world_hash(world), hashes[step]);
        }
        zm_history_destroy(history);
    }
    zm_world_destroy(world);
    zm_tools_close(tools);
}

TEST(an_error_leaves_its_inputs_and_can_be_rewound) {
    zm_tools *tools = open_game("zm.on('jump', function() error('oh') end)");
    play_for(tools, RIGHT, 50);
    play_for(tools, JUMP, 5);
    assert_contains(shell("zenmai run game --stage one --inputs error-1.inputs").err,
                    "main.lua:1: error: oh");
    assert_int_equal(zm_tools_rewind(tools, 10), 10);
    assert_false(zm_game_failed(zm_tools_game(tools), NULL));
    play_for(tools, JUMP, 5);
    assert_string_equal(shell("ls *.inputs").out, "error-1.inputs\n");
    zm_tools_close(tools);
}

TEST(the_game_is_frozen_stepped_teleported_and_photographed) {
    zm_tools *tools = open_game(NULL);
    zm_tools_use(tools, ZM_TOOL_FREEZE);
    play_for(tools, 0, 5);
    zm_tools_use(tools, ZM_TOOL_STEP);
    play_for(tools, 0, 5);
    assert_int_equal(zm_game_tick(zm_tools_game(tools)), 1);
    zm_tools_use(tools, ZM_TOOL_BOXES);
    zm_tools_teleport(tools, (zm_point){106, 50});
    assert_int_equal(player_of(tools)->entity.box.x, 100);
    zm_tools_use(tools, ZM_TOOL_SCREENSHOT);
    zm_tools_use(tools, ZM_TOOL_SCREENSHOT);
    assert_string_equal(shell("ls *.png").out, "screenshot-1.png\nscreenshot-2.png\n");
    zm_tools_close(tools);
}

TEST(a_slider_acts_at_once_and_is_written_back_among_the_comments) {
    static const char *const files[][2] = {
        {"\xef\xbb\xbf[Player] ; 主人公\r\n; run_speed = 1\r\nRun Speed = 100  ; "
         "fast\r\n[walker]\r\nhp = 2\r\n",
         "\xef\xbb\xbf[Player] ; 主人公\r\n; run_speed = 1\r\nRun Speed = 210  ; "
         "fast\r\n[walker]\r\nhp = 2\r\n"},
        {"[player]\nhp = 4\n", "[player]\nrun_speed = 210\nhp = 4\n"},
        {"; none", "; none\n[player]\nrun_speed = 210\n"},
    };
    for (int i = 0; i < ZM_COUNT(files); i++) {
        zm_tools *tools = open_game(NULL);
        shell("cp outside.tmx game/outside.tmx");
        write_file("game/game.ini", "%s", files[i][0]);
        assert_true(zm_tools_reload(tools, NULL));
        zm_point middle = {120, 40};
        assert_false(zm_tools_drag(tools, middle, middle));
        zm_tools_use(tools, ZM_TOOL_SLIDERS);
        assert_true(zm_tools_drag(tools, middle, middle));
        play_for(tools, RIGHT, 30);
        assert_int_equal(player_of(tools)->entity.velocity.x, 210);
        zm_tools_use(tools, ZM_TOOL_WRITE_SLIDERS);
        assert_string_equal(shell("cat game/game.ini").out, files[i][1]);
        assert_true(zm_tools_reload(tools, NULL));
        assert_int_equal(player_of(tools)->run_speed, 210);
        zm_tools_close(tools);
    }
}

TEST(showing_every_tool_changes_nothing) {
    uint64_t hashes[2];
    for (int shown = 0; shown < 2; shown++) {
        zm_tools *tools =
            open_game("zm.on('jump', function(p) p.score = math.random(999) print('jumped') end)");
        static const zm_tool all[] = {ZM_TOOL_BOXES, ZM_TOOL_GRAPH, ZM_TOOL_SLIDERS, ZM_TOOL_GIF};
        for (int i = 0; shown && i < ZM_COUNT(all); i++)
            zm_tools_use(tools, all[i]);
        zm_tools_inspect(tools, (zm_point){16, 195});
        zm_draw_list list = {0};
        for (int tick = 0; tick < 30; tick++) {
            play_for(tools, RIGHT, 1);
            zm_tools_draw(tools, &list, 0.5f, 2);
        }
        assert_string_equal(zm_game_take_output(zm_tools_game(tools)), "");
        hashes[shown] = zm_game_hash(zm_tools_game(tools));
        zm_draw_list_free(&list);
        zm_tools_close(tools);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_string_equal(shell("head -c 6 clip-1.gif").out, "GIF89a");
}

int main(void) {
    RUN_TESTS(CASE(an_edit_takes_effect_with_the_player_left_where_they_were),
              CASE(every_kind_of_file_is_watched),
              CASE(the_last_good_version_runs_on_under_an_error),
              CASE(rewinding_gives_exactly_the_states_that_there_were),
              CASE(an_error_leaves_its_inputs_and_can_be_rewound),
              CASE(the_game_is_frozen_stepped_teleported_and_photographed),
              CASE(a_slider_acts_at_once_and_is_written_back_among_the_comments),
              CASE(showing_every_tool_changes_nothing));
}
