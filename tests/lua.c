// Scripts: what they can do, and that they rewind.
#include <stdio.h>

#include "support/scene.h"

static outcome play(const char *script, const char *inputs, const char *flags) {
    write_file(
        "game.ini",
        "[flow]\nopening = none\nbefore_stage = none\ndeath = respawn\n[stages]\na = scene.tmx\n");
    write_file("main.lua", "%s", script);
    write_file("inputs", "%s", inputs);
    return shell("zenmai run . --inputs inputs --check-rollback %s", flags);
}

static void make_map(scene_def def) {
    scene s = open_scene(def);
    close_scene(&s);
}

static void assert_prints(const char *script, const char *inputs, const char *expected) {
    outcome run = play(script, inputs, "");
    assert_string_equal(run.err, expected);
    assert_int_equal(run.status, 0);
}

static void assert_same_paths(const char *module, const char *inputs, const char *event) {
    static const char places[] = "grep -o '\"[xy]\":[-0-9]*\\|\"state\":\"[a-z]*\\|\"events[^]]*'";
    assert_int_equal(play("", inputs, "--trace c --set player.hp=99").status, 0);
    shell("cp " ZENMAI_SOURCE "/tests/scripts/%s.lua other.lua", module);
    assert_string_equal(play("require 'other'", inputs, "--trace lua --set player.hp=99").err, "");
    assert_int_equal(shell("test $(grep -c %s c) -gt 2 && ! cmp -s c lua", event).status, 0);
    assert_string_equal(shell("%s c >a; %s lua | diff a - | head", places, places).out, "");
}

TEST(a_spring_in_lua_throws_as_the_built_in_one_does) {
    for (int drop = 20; drop < 240; drop += 55) {
        make_map((scene_def){
            hall(12, 24),
            {40, 352 - drop},
            THINGS({"spring", "", {32, 352, 96, 16}}, {"walker", "it", {100, 300}, "speed=0"})});
        assert_same_paths("spring", "200\n200 jump\n10 right\n100\n", "spring");
    }
}

TEST(a_hopper_in_lua_hops_as_the_built_in_one_does) {
    make_map((scene_def){hall(24, 8), {40, 112}, THINGS({"hopper", "it", {300, 112}, "hp=50"})});
    assert_same_paths("hopper", "600\n40 right shoot\n900\n", "hopper.shoot");
}

TEST(fields_come_from_the_script_the_map_and_the_command_line) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    shell("sed -i 's|</map>|<objectgroup><object type=\"Pot\" x=\"40\" "
          "y=\"40\"><properties><property name=\"Mood\" "
          "value=\"CROSS\"/></properties></object></objectgroup></map>|' scene.tmx");
    outcome run =
        play("zm.define('jar', {hp = 4, fields = {size = 2, lid = true, label = '壺', mood = "
             "{choices = {'calm', 'cross'}}}, describe = function(s) print(s.class, s.hp, s.size, "
             "s.lid, s.label, s.mood) end, spawn = function(s) s:describe() end})\n"
             "zm.define('pot', {base = 'jar', lid = false})",
             "1", "--set pot.size=2.5");
    assert_string_equal(run.err, "pot\t4\t2.5\tfalse\t壺\tcross\n");
}

TEST(waits_tweens_and_events_keep_time) {
    make_map((scene_def){hall(12, 4), {8, 48}, THINGS({"trigger", "gate", {60, 0, 16, 48}})});
    assert_prints("zm.on('start', function() local t = {v = 0} zm.tween(t, {v = 8}, 1, 'in_cubic') "
                  "zm.wait(0.5) print(zm.tick(), t.v) zm.wait(0.5) print(t.v) end)\n"
                  "zm.on('gate.enter', function(e) local at = zm.tick() zm.wait() zm.wait(1) "
                  "print(e.name, zm.tick() - at) end)\n"
                  "zm.on('other.enter', error)",
                  "200 right", "30\t1.0\n8\ngate\t61\n");
}

TEST(a_scripted_solid_carries_the_player_and_terrain_can_be_edited) {
    make_map((scene_def){hall(24, 8), {40, 20}});
    assert_prints("zm.define('raft', {shape = 'solid', width = 32, height = 8, run = function(s) "
                  "zm.wait(1) local x = zm.player().x zm.wait(zm.tween(s, {x = s.x + 99}, 1)) "
                  "print(zm.player().x - x, zm.player().ground == s) end})\n"
                  "zm.on('start', function() zm.spawn('raft', 40, 60) print(zm.fill(200, 80, 10, "
                  "10), zm.carve(205, 80, 10, 10), zm.overlap(204, 80, 1, 1), zm.sweep(190, 80, 1, "
                  "1, 'right', 50)) end)",
                  "130", "100\t50\tdiggable\t9\n99\ttrue\n");
}

TEST(terrain_and_map_checks_can_be_scripted) {
    make_map((scene_def){hall(24, 8), {40, 96}});
    shell("sed -i 's|</map>|<objectgroup><object type=\"belt\" x=\"0\" y=\"96\" width=\"99\" "
          "height=\"16\"/>"
          "<object type=\"tar\" x=\"140\" y=\"0\" width=\"2\" height=\"112\"><properties><property "
          "name=\"depth\" value=\"7\"/></properties></object>"
          "<object type=\"sign\" x=\"300\" y=\"96\"/></objectgroup></map>|' scene.tmx");
    outcome run =
        play("zm.define('belt', {shape = 'terrain', speed = 30})\n"
             "zm.define('tar', {shape = 'terrain', fields = {depth = 1}, touch = function(f, v) if "
             "v:count('tar') == 0 then v:give('tar', f.depth) print(v:count('tar')) end end})\n"
             "zm.define('sign', {check = function(s) return 'has no words' end})\n"
             "zm.start(function() local x = zm.player().x zm.wait(1) print(zm.player().x - x) end)",
             "70\n90 right", "");
    assert_contains(run.err, "warning: the sign at cell 18,6 has no words\n30\n7\n");
    assert_int_equal(shell("zenmai check .").status, 1);
}

TEST(clean_up_cannot_outlast_the_watch_and_a_failed_tween_has_its_line) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    assert_contains(play("coroutine.wrap(function() local x <close> = setmetatable({}, {__close = "
                         "function() while true do end end}) repeat until false end)()",
                         "1", "")
                        .err,
                    "endless loop");
    assert_contains(
        play("zm.on('start', function()\nzm.tween(zm.player(), {w = -50}, 0.1) end)", "9", "").err,
        "main.lua:2: error: `w` must be");
}

TEST(a_later_tween_takes_over_and_the_first_events_are_heard) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    assert_prints("zm.on('ping', function(_, v) print(v) end) zm.on('start', function() "
                  "zm.player():emit('ping', 3) local t = {v = 0, w = 0} zm.tween(t, {v = 99, w = "
                  "9}, 1) zm.tween(t, {v = -5}, 0.1) zm.wait(1) print(t.v, t.w) end)",
                  "70", "3\n-5\t9\n");
}

TEST(a_type_keeps_the_callbacks_of_the_scripted_one_that_it_is_built_on) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    assert_prints(
        "for _, name in ipairs {'a', 'b'} do local say = function() print(name) end "
        "zm.define(name, {base = name == 'b' and 'a' or nil, update = say, die = say}) end "
        "zm.on('start', function() local b = zm.spawn('b', 0, 0) zm.wait() b:kill() end)",
        "3", "a\nb\nb\na\n");
}

TEST(memory_that_was_freed_serves_other_sizes) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    play("zm.start(function() for k = 0, 39 do local t, n = {}, math.floor(100 * 1.25 ^ k) for i = "
         "1, 6e6 // n do t[i] = string.pack('i4c' .. n, i, '') end for i, s in ipairs(t) do "
         "assert(#s == n + 4 and string.unpack('i4', s) == i) end zm.wait() end print('done') end)",
         "", "");
    assert_string_equal(shell("zenmai run . --ticks 50").err, "done\n");
}

TEST(a_script_draws) {
    make_map((scene_def){hall(24, 8), {40, 112}});
    assert_int_equal(
        play("zm.define('sign', {shape = 'area', draw = function(s) s:draw_box(zm.tick(), 0, 1, 1, "
             "'#123456') end}) zm.on('start', function() zm.spawn('sign', 108, 66) end)",
             "7", "--screenshot shot.png")
            .status,
        0);
    zm_image *shot = present(zm_image_load("shot.png", NULL));
    assert_true(pixel_of(shot, 107, 50) == 0xff123456 && pixel_of(shot, 106, 50) != 0xff123456);
    zm_image_destroy(shot);
}

TEST(ordinary_lua_has_one_order_and_one_result) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    assert_prints(
        "zm.on('start', function() local a, b, out = {}, {}, '' local t = {[b] = 'B', [a] = 'A', z "
        "= 'z', Z = 'Z', [2] = 2, [-1.5] = 1, [true] = 'T'}\n"
        "for _, v in pairs(t) do out = out .. v end for k, v in next, t do out = out .. v t[k] = "
        "nil end\n"
        "local list = {} for i = 1, 300 do list[i] = i end table.sort(list, function(p, q) return "
        "p % 3 < q % 3 end)\n"
        "print(out, next(t), list[1], list[100], list[101], ('%a %a'):format(1.1 ^ 7.3, "
        "math.sin(1e6)), ('%s'):format(a) == tostring(a)) end)",
        "1", "12ZzTAB12ZzTAB\tnil\t3\t300\t1\t0x1.00abbdb22bbdfp+1 -0x1.6664b2568d867p-2\ttrue\n");
}

static const char busy_boss[] =
    "local memory = {}\n"
    "zm.define('boss', {base = 'boss', attacks = 'rain, leap', states = {rain = {run = "
    "function(self)\n"
    " for i = 1, 9 do memory[{i}] = math.random() memory['k' .. math.random(99)] = i ^ 0.3\n"
    "  local sum = 0 for _, v in pairs(memory) do sum = sum * 0.9 + v end\n"
    "  self:fire('pellet', math.sin(sum), -1, {speed = 60 + sum % 40}) zm.wait(0.1) end end}}})";

TEST(a_scripted_boss_rolls_back_and_hashes_alike_in_separate_processes) {
    make_map((scene_def){hall(24, 14), {8, 208}, THINGS({"boss", "", {300, 208}})});
    assert_string_equal(play(busy_boss, "1500 shoot", "--set player.hp=999 --trace a").err, "");
    assert_int_equal(shell("zenmai run . --inputs inputs --set player.hp=999 --trace b && cmp a b "
                           "&& test $(grep -c boss.shoot a) -gt 12")
                         .status,
                     0);
    assert_int_equal(
        shell("zenmai run . --inputs inputs --set player.hp=999 --seed 5 --trace b && cmp a b")
            .status,
        1);
}

TEST(a_restore_takes_back_locals_coroutines_and_errors) {
    write_file("main.lua", "local count = 0 zm.start(function() while true do count = count + 1 "
                           "zm.player().gold = count assert(count < 50) zm.wait() end end)");
    zm_settings *settings = present(zm_settings_create());
    zm_script *script = present(zm_script_load("main.lua", (zm_types){0}, settings, NULL));
    zm_level *level = present(zm_level_from_grid(
        &(zm_grid){1, 2, 16, (uint8_t[]){1, 2}, {NULL, "player", "solid"}}, NULL));
    zm_stage *stage =
        present(zm_stage_create(level,
                                &(zm_stage_def){zm_kit_types(), zm_script_types(script), settings,
                                                zm_script_extension(script)},
                                NULL));
    zm_world *world = present(zm_world_create(stage, 0));
    zm_world *other = present(zm_world_create(stage, 0));
    zm_snapshot snapshot = {0};
    for (int tick = 1; tick <= 60; tick++) {
        zm_world_step(world, NULL, 0);
        assert_true(tick != 20 || zm_world_snapshot(world, &snapshot));
    }
    assert_true(zm_script_failed(world, NULL) && !zm_world_restore(other, &snapshot) &&
                zm_world_restore(world, &snapshot));
    zm_world_step(world, NULL, 0);
    assert_true(!zm_script_failed(world, NULL) &&
                ((zm_player *)zm_world_player(world, 0))->gold == 21);
    zm_snapshot_free(&snapshot);
    zm_world_destroy(other);
    zm_world_destroy(world);
    zm_stage_destroy(stage);
    zm_level_destroy(level);
    zm_script_destroy(script);
    zm_settings_destroy(settings);
}

TEST(undo_takes_back_a_scripts_state) {
    make_map((scene_def){"........\n", {8, 16}});
    outcome run =
        play("local steps = 0 zm.on('step', function() steps = steps + 1 print(steps) end)",
             "1 right\n20\n1 right\n20\n1 undo\n20\n1 right\n20\n", "--set world.mode=grid");
    assert_string_equal(run.err, "1\n2\n2\n");
}

TEST(a_stage_is_built_from_an_array) {
    write_file("game.ini", "%s", "");
    write_file("main.lua",
               "zm.stage('a', {'P  旗', {1, 1, 1, 1}}, {P = 'player', ['旗'] = 'goal', 'solid'})");
    assert_contains(
        shell("echo 60 right | zenmai run . --stage a --inputs - --trace - | grep goal").out,
        "\"goal\"");
}

TEST(modules_load_as_people_save_them) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    shell("mkdir -p 敵");
    write_file("敵/Bat.lua", "\xef\xbb\xbf-- こうもり\r\nprint('once')\r\nreturn 7\r\n");
    assert_prints("\xef\xbb\xbfprint(require '敵.bat' + require '敵/bat.lua')\r\n", "1",
                  "once\n14\n");
}

TEST(every_mistake_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"x = = 1", "unexpected symbol"},
        {"x =　1", "a full-width space"},
        {"local function f() error('mine') end f()", "mine\n  at main.lua:2, in f"},
        {"while true do pcall(function() while true do end end) end", "endless loop"},
        {"while true do coroutine.resume(coroutine.create(function() while true do xpcall(error, "
         "function() while true do end end) end end)) end",
         "endless loop"},
        {"local function f() return f() + 1 end pcall(f)", "runaway recursion"},
        {"local t = {} pcall(function() while true do t[#t + 1] = ('x'):rep(1e6) .. #t end end) "
         "while true do end",
         "out of memory"},
        {"(''):rep(1e15)", "too large"},
        {"local e = zm.spawn('walker', 40, 48) e:remove() assert(not e.exists) e.x = 1",
         "this walker has been removed"},
        {"zm.player().vx = 0 / 0", "NaN"},
        {"zm.player().run_speed = 0 / 0", "`run_speed` must be"},
        {"zm.player():move('far')", "a number is needed, not string"},
        {"zm.player().move()", "with a colon"},
        {"zm.player():walk()", "whose base is \"enemy\""},
        {"zm.spawn('wlaker', 0, 0)", "the nearest is \"walker\""},
        {"zm.player().state = 'rnu'", "the nearest is \"run\""},
        {"table.sort({1, 2}, zm.wait)", "zm.wait can be used only"},
        {"coroutine.wrap(function() zm.wait(1) end)()", "zm.wait can be used only"},
        {"zm.tween(zm.player(), {xx = 3}, 1)", "`xx` cannot be tweened"},
        {"local s = ('a'):rep(3e3) while true do s:find('.-b') end", "endless loop"},
        {"zm.define('late', {})", "while the script loads"},
        {"io.open('x')", "global 'io'"},
        {"assert(os or debug or package or dofile or loadfile or string.dump or collectgarbage, "
         "'none')",
         "none"},
        {"assert(load('\\27Lua', '', 'b'))", "binary chunk"},
        {"setmetatable({}, {__gc = print})", "__gc cannot be used"},
        {"require '../x'", "outside the game's folder"},
    };
    make_map((scene_def){hall(12, 4), {8, 48}});
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        char script[512];
        snprintf(script, sizeof script, "zm.on('tick', function()\n%s end)", cases[i][0]);
        outcome run = play(script, "3", "");
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, "main.lua:2: error: ");
        assert_int_equal(run.status, 1);
    }
    assert_contains(play("zm.define('shot', {})", "1", "").err, "to replace shot, give base");
    shell("ln -s " ZENMAI_SOURCE "/tests/scripts/spring.lua link.lua");
    assert_contains(play("require 'link'", "1", "").err, "a link to a file outside");
}

TEST(play_stays_open_after_an_error) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    for (int at_load = 0; at_load < 2; at_load++) {
        play(at_load ? "error('oh')" : "zm.on('tick', function() error('oh') end)", "1", "");
        outcome run = shell("SDL_VIDEODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 zenmai play . "
                            "--ticks 9 --record played; echo $?; cat played");
        assert_contains(run.err, "main.lua:1: error: oh");
        assert_contains(run.out, "1\n");
        assert_contains(run.out, "9");
    }
}

TEST(the_annotations_name_exactly_what_there_is) {
    make_map((scene_def){hall(12, 4), {8, 48}});
    play("", "1", "");
    write_file("main.lua",
               "for k in pairs(zm) do if type(zm[k]) == 'function' then print('zm.' .. k) end end "
               "for k in pairs(zm.Entity) do print('Entity:' .. k) end");
    assert_string_equal(
        shell("sed -n 's/^function \\(.*\\)(.*/\\1/p' " ZENMAI_SOURCE
              "/lua/zenmai.lua | sort >written; zenmai run . 2>&1 | sort | diff written -")
            .out,
        "");
    assert_string_equal(
        shell("sed -n '/@class Entity/,/^local/s/^---@field \\([a-z_]*\\) .*/\\1/p' " ZENMAI_SOURCE
              "/lua/zenmai.lua >written; sed -n '/names\\[\\] =/,/};/p' " ZENMAI_SOURCE
              "/src/script/properties.c | grep -o '\"[a-z_]*\"' | tr -d '\"' | diff written -")
            .out,
        "");
}

int main(void) {
    RUN_TESTS(CASE(a_spring_in_lua_throws_as_the_built_in_one_does),
              CASE(a_hopper_in_lua_hops_as_the_built_in_one_does),
              CASE(fields_come_from_the_script_the_map_and_the_command_line),
              CASE(waits_tweens_and_events_keep_time),
              CASE(a_scripted_solid_carries_the_player_and_terrain_can_be_edited),
              CASE(terrain_and_map_checks_can_be_scripted),
              CASE(clean_up_cannot_outlast_the_watch_and_a_failed_tween_has_its_line),
              CASE(a_later_tween_takes_over_and_the_first_events_are_heard),
              CASE(a_type_keeps_the_callbacks_of_the_scripted_one_that_it_is_built_on),
              CASE(memory_that_was_freed_serves_other_sizes), CASE(a_script_draws),
              CASE(ordinary_lua_has_one_order_and_one_result),
              CASE(a_scripted_boss_rolls_back_and_hashes_alike_in_separate_processes),
              CASE(a_restore_takes_back_locals_coroutines_and_errors),
              CASE(undo_takes_back_a_scripts_state), CASE(a_stage_is_built_from_an_array),
              CASE(modules_load_as_people_save_them), CASE(every_mistake_names_its_line_and_cause),
              CASE(play_stays_open_after_an_error),
              CASE(the_annotations_name_exactly_what_there_is));
}
