// Springs, switch blocks, warps, doors, locks, crates and triggers.
#include "support/scene.h"

TEST(a_spring_always_launches_and_twice_as_high_with_jump_held) {
    for (int drop = 0; drop < 200; drop += 1 + drop / 3) {
        for (int held = 0; held < 2; held++) {
            char settings[128];
            sprintf(settings, "player.air_jumps=1 player.gravity=%d player.max_fall_speed=3000",
                    drop % 2 ? 1200 : 9000);
            scene s = open_scene((scene_def){hall(5, 30),
                                             {40, 300 - drop},
                                             settings,
                                             .variant = drop % VARIANTS,
                                             THINGS({"spring", "", {32, 300, 16, 16}})});
            int32_t deepest = 0;
            for (int t = 0; !happened(&s, "spring"); t++) {
                assert_true(t < 90);
                assert_int_equal(
                    count_while(&s, held && feet_of(s.player) > 300 ? JUMP : 0, 1, "jump"), 0);
                deepest = zm_max(deepest, feet_of(s.player) - 300);
            }
            assert_between(deepest, 10, 16);
            assert_between(300 - highest_while(&s, held ? JUMP : 0, 35), (held + 1) * 56 - 3,
                           (held + 1) * 56 + 3);
            close_scene(&s);
        }
    }
}

TEST(a_spring_launches_what_runs_into_it_once) {
    EACH_VARIANT(variant) {
        char settings[32];
        sprintf(settings, "player.run_speed=%d", 30 + variant * 40);
        scene s = open_scene((scene_def){"..............................\n..JJ....................."
                                         ".....\n##############################\n",
                                         {10, 32},
                                         settings,
                                         .variant = variant});
        hold_until(&s, RIGHT, "spring");
        assert_int_equal(happened(&s, "spring") + count_while(&s, RIGHT, 15, "spring"), 1);
        assert_between(16 - highest_while(&s, RIGHT, 10), 52, 60);
        close_scene(&s);
    }
}

static const char bridge[] = "..........\n.S........\n#pppppp###\n......p...\n##########\n";

TEST(switch_blocks_go_out_in_order_and_vanish_after_the_countdown) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){bridge, {7, 32}, .variant = variant});
        assert_true(is_solid_at(&s, 24, 40) && !is_solid_at(&s, 24, 24) &&
                    !is_solid_at(&s, 40, 40));
        hold_until(&s, RIGHT, "press");
        for (int cell = 2; cell <= 6; cell++) {
            assert_between(hold_until(&s, 0, "appear"), 4, 5);
            assert_true(is_solid_at(&s, cell * 16 + 8, 40) && !is_solid_at(&s, 104, 56));
        }
        assert_int_equal(count_while(&s, 0, 400, "vanish"), 0);
        hold(&s, LEFT, 200);
        hold_until(&s, RIGHT, "press");
        while (left_of(&s, s.player) > 4)
            tick(&s, LEFT);
        assert_between(hold_until(&s, LEFT, "vanish"), 239, 242);
        assert_int_equal(happened(&s, "vanish"), 6);
        assert_true(is_solid_at(&s, 24, 40));
        close_scene(&s);
    }
}

TEST(a_block_waits_for_a_body_to_leave_its_cell) {
    scene s = open_scene((scene_def){bridge, {24, 32}});
    zm_entity *squatter = launch_probe(&s, (zm_box){50, 34, 12, 14}, (zm_vec){0, 0});
    hold(&s, 0, 60);
    assert_true(!is_solid_at(&s, 56, 40) && is_solid_at(&s, 72, 40));
    zm_entity_remove(s.world, squatter);
    tick(&s, 0);
    assert_true(is_solid_at(&s, 56, 40));
    close_scene(&s);
}

TEST(a_block_path_may_be_one_long_object) {
    scene s = open_scene(
        (scene_def){hall(2000, 4),
                    {8, 16},
                    "block_switch.step_time=0",
                    THINGS({"block_switch", "", {8, 16}}, {"block_path", "", {0, 16, 32000, 16}})});
    assert_int_equal(count_while(&s, 0, 3, "appear"), 1999);
    close_scene(&s);
}

TEST(a_warp_follows_its_path_both_ways_and_does_not_bounce_back) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){
            "..wwwww..\n..w#x#w..\n..W###W..\n#########\n", {8, 48}, .variant = variant});
        for (int trip = 0; trip < 2; trip++) {
            hold_until(&s, trip ? LEFT : RIGHT, "warp");
            assert_int_equal(highest_while(&s, 0, 20), 15);
            assert_between(hold_until(&s, 0, "arrive"), 12, 14);
            assert_int_equal(left_of(&s, s.player), trip ? 34 : 98);
            assert_int_equal(count_while(&s, 0, 60, "warp"), 0);
            hold(&s, trip ? LEFT : RIGHT, 20);
        }
        assert_true(s.player->hp == 3);
        close_scene(&s);
    }
}

TEST(warps_are_joined_by_to_or_by_a_very_long_path) {
    scene s = open_scene((scene_def){
        hall(20, 4),
        {290, 48},
        THINGS({"warp", "a", {32, 32, 16, 16}, "to=b"}, {"warp", "b", {256, 32, 16, 16}})});
    hold_until(&s, LEFT, "arrive");
    assert_between(s.player->box.x, 32, 34);
    close_scene(&s);
    s = open_scene((scene_def){hall(4000, 3),
                               {8, 32},
                               THINGS({"warp", "", {32, 16, 16, 16}},
                                      {"warp_path", "", {48, 16, 63000 / 16 * 16, 16}},
                                      {"warp", "", {48 + 63000 / 16 * 16, 16, 16, 16}})});
    hold_until(&s, RIGHT, "arrive");
    assert_true(s.player->box.x > 63000);
    close_scene(&s);
}

TEST(a_switch_latches_holds_times_or_toggles_its_door) {
    static const struct {
        const char *settings;
        bool open_soon, open_later, open_after_second_press;
    } modes[] = {{"", true, true, true},
                 {"switch.mode=hold", false, false, true},
                 {"switch.mode=timed", true, false, true},
                 {"switch.mode=toggle", true, true, false}};
    for (int i = 0; i < VARIANTS; i++) {
        scene s = open_scene((scene_def){
            "......D.\n..!...D.\n########\n", {8, 32}, modes[i % 4].settings, .variant = i});
        assert_true(is_solid_at(&s, 100, 8) && is_solid_at(&s, 100, 24));
        hold_until(&s, RIGHT, "open");
        assert_true(!is_solid_at(&s, 100, 8) && !is_solid_at(&s, 100, 24));
        hold(&s, LEFT, 60);
        assert_int_equal(!is_solid_at(&s, 100, 24), modes[i % 4].open_soon);
        hold(&s, 0, 180);
        assert_int_equal(!is_solid_at(&s, 100, 24), modes[i % 4].open_later);
        hold(&s, RIGHT, 18);
        assert_int_equal(!is_solid_at(&s, 100, 24), modes[i % 4].open_after_second_press);
        close_scene(&s);
    }
}

TEST(doors_follow_their_channels_and_never_shut_on_a_body) {
    scene s = open_scene(
        (scene_def){hall(20, 4),
                    {8, 48},
                    THINGS({"switch", "", {0, 32, 16, 16}, "channel=Red mode=timed seconds=0.5"},
                           {"switch", "", {200, 32, 16, 16}, "channel=red"},
                           {"door", "red", {32, 16, 16, 32}, "channel=RED"},
                           {"door", "both", {100, 0, 16, 16}, "channel=red needs=2"},
                           {"door", "inverse", {130, 0, 16, 16}, "channel=red inverted=true"},
                           {"door", "blue", {160, 0, 16, 16}, "channel=blue"},
                           {"trigger", "", {300, 0, 16, 48}, "channel=blue"},
                           {"moving_platform", "lift", {230, 0, 16, 8}, "channel=blue to=red"})});
    assert_false(is_solid_at(&s, 135, 5));
    hold(&s, RIGHT, 14);
    assert_true(is_solid_at(&s, 105, 5) && is_solid_at(&s, 135, 5) && is_solid_at(&s, 165, 5));
    assert_int_equal(count_while(&s, 0, 90, "crush"), 0);
    assert_false(is_solid_at(&s, 40, 20));
    hold_until(&s, RIGHT, "shut");
    assert_int_equal(named(&s, "lift")->box.x, 230);
    hold_until(&s, RIGHT, "trigger");
    assert_int_equal(count_while(&s, 0, 30, "trigger"), 0);
    assert_true(!is_solid_at(&s, 165, 5) && named(&s, "lift")->box.x < 230);
    hold_until(&s, LEFT, "leave");
    close_scene(&s);
}

TEST(crates_and_other_bodies_press_a_switch_if_it_lets_them) {
    for (int i = 0; i < 4; i++) {
        scene s = open_scene(
            (scene_def){i % 2 ? "..$....\n..!...D\n#######\n" : ".......\n..!...D\n#######\n",
                        {8, 32},
                        i / 2 ? "switch.by_crates=no switch.by_enemies=no" : ""});
        if (i % 2 == 0)
            launch_probe(&s, (zm_box){70, 18, 12, 14}, (zm_vec){-1, 0});
        assert_int_equal(count_while(&s, 0, 40, "open"), i < 2);
        close_scene(&s);
    }
}

TEST(a_key_opens_one_lock_of_its_channel) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){"......L..L\n.k....L..L\n##########\n",
                                         {50, 32},
                                         .variant = variant,
                                         THINGS({"key", "", {64, 16, 16, 16}, "channel=other"})});
        hold(&s, RIGHT, 60);
        assert_int_equal(left_of(&s, s.player), 84);
        hold_until(&s, LEFT, "pickup");
        assert_int_equal(count_while(&s, RIGHT, 120, "unlock"), 1);
        assert_int_equal(left_of(&s, s.player), 132);
        assert_false(is_solid_at(&s, 100, 8));
        close_scene(&s);
    }
}

TEST(a_heavier_load_is_pushed_more_slowly) {
    for (int i = 0; i < VARIANTS; i++) {
        scene s = open_scene(
            (scene_def){hall(20, 4),
                        {26, 48},
                        i % 2 ? "crate.mass=2" : "",
                        .variant = i,
                        THINGS({"crate", "a", {40, 48}}, {"crate", "b", {i % 4 < 2 ? 300 : 56, 48}},
                               {"crate", "top", {42, 32}})});
        hold(&s, RIGHT, 60);
        int32_t pushed = 60 / (1 + i % 2) / (1 + i % 4 / 2);
        assert_string_equal(state_of(&s), "push");
        assert_int_equal(left_of(&s, named(&s, "a")), 32 + pushed);
        assert_int_equal(left_of(&s, named(&s, "top")), 34 + pushed);
        assert_int_equal(left_of(&s, s.player), 20 + pushed);
        close_scene(&s);
    }
}

TEST(a_crate_goes_over_a_hill_and_drops_into_a_gap_of_its_size) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){"..............\n..$./#`.......\n##########.###\n##############\n",
                        {8, 32},
                        .variant = variant});
        hold(&s, RIGHT, 300);
        const zm_entity *crate = present(zm_entity_next(s.world, &zm_crate_type, NULL));
        assert_int_equal(left_of(&s, crate), 160);
        assert_int_equal(crate->box.y, 32);
        assert_true(left_of(&s, s.player) > 176);
        close_scene(&s);
    }
}

TEST(crates_fall_by_their_gravity_bounce_rest_on_heads_and_return) {
    scene s = open_scene((scene_def){
        "........\n........\n........\n........\n........\n######..\n",
        {8, 80},
        THINGS({"crate", "hat", {8, 16}}, {"crate", "light", {40, 16}, "gravity_scale=0.25"},
               {"crate", "ball", {70, 16}, "bounce=0.5"}, {"crate", "lost", {112, 16}})});
    hold(&s, 0, 15);
    assert_between(named(&s, "light")->box.y * 4, named(&s, "hat")->box.y - 3,
                   named(&s, "hat")->box.y + 3);
    hold(&s, 0, 14);
    assert_between(64 - named(&s, "ball")->box.y, 13, 17);
    hold_until(&s, 0, "return");
    assert_int_equal(named(&s, "lost")->box.y, 0);
    assert_int_equal(feet_of(named(&s, "hat")), s.player->box.y);
    assert_true(s.player->hp == 3);
    close_scene(&s);
}

TEST(an_area_is_touched_by_its_shape_and_not_its_box) {
    scene s = open_scene((scene_def){
        hall(20, 6),
        {8, 80},
        .objects =
            "<object type='goal' x='40' y='0'><polygon points='0,0 200,0 200,80'/></object>"});
    hold_until(&s, RIGHT, "goal");
    assert_between(s.player->box.x + 12, 205, 210);
    close_scene(&s);
}

TEST(a_broken_gimmick_is_named_with_its_cell) {
    static const struct {
        const char *objects, *message;
    } cases[] = {
        {"<object id='7' name='a' type='warp' x='32' y='16' width='16' height='16'/>",
         "the warp \"a\" (object 7) at cell 2,1 has no other end"},
        {"<object type='warp' x='32' y='16' width='16' height='16'/><object type='warp_path' "
         "x='48' y='16' width='32' height='16'/>",
         "its warp_path stops at cell 4,1"},
        {"<object type='warp' x='32' y='16' width='16' height='16'/><object type='warp_path' "
         "x='48' y='0' width='16' height='48'/>",
         "at cell 2,1 has a warp_path that forks at cell 3,1"},
        {"<object type='block_switch' x='40' y='16'/><object type='block_path' x='16' y='16' "
         "width='48' height='16'/>",
         "has a block_path that forks at cell 2,1"},
        {"<object type='block_switch' x='40' y='16'/>",
         "at cell 2,1 has no block_path cell directly beneath"},
        {"<object type='moving_platform' x='40' y='16'/>", "at cell 2,1 has nowhere to go"},
        {"<object id='3' type='moving_platform' x='40' y='16'><properties><property name='to' "
         "type='object' value='99'/></properties></object>",
         "(object 3) at cell 2,1 has to = \"99\", which must be an object in the map"},
        {"<object type='falling_floor' x='40' y='16'><properties><property name='delay' "
         "value='-1'/></properties></object>",
         "at cell 2,1 has delay = \"-1\""},
        {"<object type='door' x='40' y='32'/>", "has no switch"},
        {"<object type='lock' x='40' y='32'/>", "has no key"},
        {"<object type='target' x='40' y='32'/>", "has no crate"},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        write_file("bad.tmx",
                   "<map width='9' height='4' tilewidth='16' tileheight='16'><objectgroup><object "
                   "type='solid' y='48' width='144' height='16'/>\n%s</objectgroup></map>",
                   cases[i].objects);
        outcome check = shell("zenmai check bad.tmx");
        assert_int_equal(check.status, 1);
        assert_contains(check.err, "bad.tmx:2: error: ");
        assert_contains(check.err, cases[i].message);
        outcome run = shell(
            "echo 90 right | zenmai run bad.tmx --inputs - --check-rollback --screenshot bad.png");
        assert_int_equal(run.status, 0);
        assert_contains(run.err, "bad.tmx:2: warning: ");
    }
}

TEST(a_checkpoint_over_a_falling_floor_returns_the_player_to_firm_ground) {
    scene s = open_scene((scene_def){
        "........\n........\n###...##\n",
        {8, 32},
        THINGS({"falling_floor", "", {48, 32, 48, 16}}, {"checkpoint", "", {64, 16, 16, 16}})});
    hold_until(&s, RIGHT, "checkpoint");
    hold_until(&s, 0, "respawn");
    assert_true(s.player->box.x < 48);
    assert_int_equal(count_while(&s, 0, 300, "die"), 0);
    close_scene(&s);
}

TEST(a_door_that_needs_more_switches_than_it_has_is_reported) {
    scene s = open_scene((scene_def){
        hall(20, 4), {8, 48}, THINGS({"switch", "", {40, 48}}, {"door", "", {90, 48}})});
    assert_contains(shell("zenmai check scene.tmx --set door.needs=2").err,
                    "needs 2 switches, but its channel has 1");
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_spring_always_launches_and_twice_as_high_with_jump_held),
              CASE(a_spring_launches_what_runs_into_it_once),
              CASE(switch_blocks_go_out_in_order_and_vanish_after_the_countdown),
              CASE(a_block_waits_for_a_body_to_leave_its_cell),
              CASE(a_block_path_may_be_one_long_object),
              CASE(a_warp_follows_its_path_both_ways_and_does_not_bounce_back),
              CASE(warps_are_joined_by_to_or_by_a_very_long_path),
              CASE(a_switch_latches_holds_times_or_toggles_its_door),
              CASE(doors_follow_their_channels_and_never_shut_on_a_body),
              CASE(crates_and_other_bodies_press_a_switch_if_it_lets_them),
              CASE(a_key_opens_one_lock_of_its_channel), CASE(a_heavier_load_is_pushed_more_slowly),
              CASE(a_crate_goes_over_a_hill_and_drops_into_a_gap_of_its_size),
              CASE(crates_fall_by_their_gravity_bounce_rest_on_heads_and_return),
              CASE(an_area_is_touched_by_its_shape_and_not_its_box),
              CASE(a_broken_gimmick_is_named_with_its_cell),
              CASE(a_checkpoint_over_a_falling_floor_returns_the_player_to_firm_ground),
              CASE(a_door_that_needs_more_switches_than_it_has_is_reported));
}
