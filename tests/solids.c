// Moving solids: carrying, pushing and crushing.

#include "support/scene.h"

TEST(a_rider_stays_exactly_on_a_lift_and_can_jump_on_any_tick) {
    static const double speeds[] = {0.25, 1, 4, 12};
    for (int i = 0; i < 8 * VARIANTS; i += 5) {
        char lift[128];
        sprintf(lift, "to=top seconds=%g one_way=%d", 48 / speeds[i % 4] / 60, i / 4 % 2);
        scene s = open_scene((scene_def){
            hall(8, 12),
            {60, 120},
            .variant = i / 8,
            THINGS({"moving_platform", "lift", {40, 120, 48, 8}, lift}, {"", "top", {64, 76}})});
        zm_snapshot before = {0};
        for (int t = 0; t < 400; t++) {
            assert_true(zm_world_snapshot(s.world, &before));
            assert_int_equal(count_while(&s, JUMP, 1, "jump"), 1);
            assert_true(s.player->velocity.y < 0);
            zm_world_restore(s.world, &before);
            assert_int_equal(count_while(&s, 0, 1, "land"), 0);
            assert_int_equal(feet_of(s.player), named(&s, "lift")->box.y);
            assert_true(zm_body_grounded(s.player));
        }
        zm_snapshot_free(&before);
        close_scene(&s);
    }
}

TEST(a_block_from_above_nudges_or_crushes_once) {
    EACH_VARIANT(variant) {
        for (int overlap = 1; overlap <= 12; overlap++) {
            scene s =
                open_scene((scene_def){hall(10, 6),
                                       {58 + overlap, 80},
                                       "player.respawn_time=60",
                                       .variant = variant,
                                       THINGS({"moving_platform",
                                               "block",
                                               {64, 16, 32, 32},
                                               variant % 2 ? "to=end one_way=no seconds=1"
                                                           : "to=end one_way=no seconds=0.07"},
                                              {"", "end", {80, 64}})});
            s.player->remainder.x = 0;
            int crushes = 0;
            for (int t = 0; t < 130; t++) {
                crushes += count_while(&s, 0, 1, "crush");
                assert_int_equal(feet_of(s.player), 80);
            }
            assert_int_equal(crushes, overlap > 4);
            assert_int_equal(left_of(&s, s.player), overlap > 4 ? 52 + overlap : 52);
            close_scene(&s);
        }
    }
}

TEST(a_wall_scrapes_a_rider_off_and_the_ground_sets_it_down) {
    const char *rows = ".....#....\n.....#....\n.....#....\n.....#....\n##########\n";
    for (int i = 0; i < 2 * VARIANTS; i++) {
        for (int sinks = 0; sinks < 2; sinks++) {
            scene s = open_scene(
                (scene_def){rows,
                            {30, 24},
                            .variant = i / 2,
                            THINGS({"moving_platform",
                                    "lift",
                                    {8, 24, 48, 8},
                                    i % 2 ? "to=end seconds=2" : "to=end seconds=2 one_way=no"},
                                   {"", "end", {sinks ? 32 : 130, sinks ? 78 : 28}})});
            assert_int_equal(count_while(&s, 0, 120, "die"), 0);
            assert_int_equal(feet_of(s.player), 64);
            assert_int_equal(left_of(&s, s.player), sinks ? 24 : 68);
            close_scene(&s);
        }
    }
}

TEST(a_ceiling_crushes_on_a_solid_lift_and_not_on_a_one_way_lift) {
    for (int one_way = 0; one_way < 2; one_way++) {
        scene s = open_scene((scene_def){"####\n....\n....\n....\n####\n",
                                         {30, 48},
                                         THINGS({"moving_platform",
                                                 "lift",
                                                 {8, 48, 48, 8},
                                                 one_way ? "to=end" : "to=end one_way=no"},
                                                {"", "end", {32, 10}})});
        assert_int_equal(count_while(&s, 0, 100, "crush"), !one_way);
        close_scene(&s);
    }
}

TEST(a_solid_pushes_a_body_up_a_slope_and_crushes_it_at_a_wall) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){".......#\n..../###\n########\n",
                        {40, 32},
                        .variant = variant,
                        THINGS({"moving_platform", "ram", {0, 0, 16, 32}, "to=end one_way=no"},
                               {"", "end", {120, 16}})});
        hold_until(&s, 0, "crush");
        assert_int_equal(left_of(&s, s.player), 100);
        assert_int_equal(left_of(&s, named(&s, "ram")), 85);
        close_scene(&s);
    }
}

TEST(a_stack_rides_as_one) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){
            hall(20, 14),
            {44, 112},
            .variant = variant,
            THINGS({"moving_platform",
                    "lift",
                    {16, 160, 48, 8},
                    variant % 2 ? "to=end seconds=0.5" : "to=end one_way=no easing=in_out_sine"},
                   {"", "end", {250, 90}}, {"crate", "a", {38, 160}}, {"crate", "b", {43, 144}},
                   {"crate", "c", {40, 128}})});
        for (int t = 0; t < 500; t++) {
            tick(&s, 0);
            const zm_entity *lift = named(&s, "lift");
            assert_int_equal(left_of(&s, named(&s, "b")) - left_of(&s, lift), 19);
            assert_int_equal(left_of(&s, s.player) - left_of(&s, lift), 22);
            assert_int_equal(feet_of(s.player), lift->box.y - 48);
        }
        close_scene(&s);
    }
}

TEST(two_platforms_in_step_carry_a_body_once) {
    for (int x = 40; x <= 56; x++) {
        scene s = open_scene(
            (scene_def){hall(20, 10),
                        {x, 100},
                        .variant = x % VARIANTS,
                        THINGS({"moving_platform", "a", {16, 100, 32, 8}, "to=ea seconds=1"},
                               {"", "ea", {200, 40}},
                               {"moving_platform", "b", {48, 100, 32, 8}, "to=eb seconds=1"},
                               {"", "eb", {232, 40}})});
        for (int t = 0; t < 300; t++) {
            tick(&s, 0);
            assert_int_equal(left_of(&s, s.player) - left_of(&s, named(&s, "a")), x - 22);
            assert_int_equal(feet_of(s.player), named(&s, "a")->box.y);
        }
        close_scene(&s);
    }
}

static zm_point middle_after(const char *properties, const char *way, int ticks) {
    char objects[1024];
    sprintf(objects, "<object name='way' x='100' y='50'>%s</object>", way);
    scene s = open_scene(
        (scene_def){hall(20, 10),
                    {8, 144},
                    .objects = objects,
                    THINGS({"moving_platform", "lift", {76, 46, 48, 8}, properties},
                           {"", "m1", {160, 50}, "to=target"}, {"", "target", {160, 110}},
                           {"", "r1", {180, 50}, "to=r2"}, {"", "r2", {180, 110}, "to=lift"})});
    hold(&s, 0, ticks);
    zm_point middle = zm_box_center(named(&s, "lift")->box);
    close_scene(&s);
    return middle;
}

TEST(a_platforms_place_is_a_function_of_time) {
    const char *line = "<polyline points='0,0 60,0 60,60'/>";
    static const struct {
        const char *properties;
        int ticks;
        zm_point middle;
    } cases[] = {
        {"to=way seconds=2", 0, {100, 50}},
        {"to=way seconds=2", 1, {101, 50}},
        {"to=way seconds=2", 90, {160, 80}},
        {"to=way seconds=2", 130, {160, 100}},
        {"to=way seconds=2", 240 * 400 + 7, {107, 50}},
        {"to=way", 180, {160, 110}},
        {"to=way speed=30", 180, {160, 80}},
        {"to=way seconds=2 easing=out_back", 70, {160, 122}},
        {"to=m1 seconds=2", 90, {160, 80}},
        {"to=way seconds=2 wait=1", 179, {160, 110}},
        {"to=way seconds=2 wait=1", 190, {160, 100}},
        {"to=way seconds=2 wait=1", 359, {100, 50}},
        {"to=way seconds=2 phase=0.25", 0, {160, 50}},
        {"to=way seconds=2 easing=in_quad", 60, {130, 50}},
        {"to=r1 seconds=4", 190, {140, 80}},
        {"to=r1 seconds=4", 250, {110, 50}},
        {"to=way loop=yes", 181, {101, 50}},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        zm_point middle = middle_after(cases[i].properties, line, cases[i].ticks);
        assert_int_equal(middle.x, cases[i].middle.x);
        assert_int_equal(middle.y, cases[i].middle.y);
    }
    assert_int_equal(
        middle_after("to=way seconds=4", "<polygon points='0,0 60,0 60,60 0,60'/>", 200).y, 90);
}

TEST(a_jump_gains_the_platforms_speed) {
    scene s = open_scene((scene_def){
        hall(40, 20),
        {40, 200},
        THINGS({"moving_platform", "lift", {16, 200, 48, 8}, "to=end"}, {"", "end", {580, 204}})});
    hold(&s, 0, 20);
    hold_until(&s, JUMP, "land");
    assert_between(s.player->box.x - named(&s, "lift")->box.x, 15, 21);
    close_scene(&s);

    s = open_scene((scene_def){
        hall(40, 20),
        {40, 280},
        THINGS({"moving_platform", "lift", {16, 280, 48, 8}, "to=end seconds=0.5 wait=9"},
               {"", "end", {40, 184}})});
    hold(&s, 0, 32);
    assert_between(180 - highest_while(&s, JUMP, 60), 100, 140);
    close_scene(&s);
}

TEST(a_moving_polygon_is_walked_as_terrain_of_its_shape) {
    for (int one_way = 0; one_way < 2; one_way++) {
        scene scenes[2];
        for (int i = 0; i < 2; i++) {
            char hill[512];
            sprintf(hill,
                    "<object type='%s' x='40' y='144'><properties><property name='to' "
                    "value='end'/><property name='seconds' value='9999'/><property name='one_way' "
                    "value='%d'/></properties>"
                    "<polygon points='0,0 40,-40 60,-40 90,-20 120,-30 180,0'/></object><object "
                    "name='end' x='130' y='100'/>",
                    i ? "moving_platform" : "solid", one_way);
            scenes[i] = open_scene((scene_def){hall(20, 10), {10, 144}, .objects = hill});
        }
        for (int t = 0; t < 300; t++) {
            for (int i = 0; i < 2; i++)
                tick(&scenes[i], t < 150 ? RIGHT : LEFT);
            assert_memory_equal(&scenes[0].player->box, &scenes[1].player->box, sizeof(zm_box));
        }
        close_scene(&scenes[0]);
        close_scene(&scenes[1]);
    }
}

TEST(a_turning_solid_takes_its_rider_round) {
    for (int i = 0; i < 4; i++) {
        char beam[64];
        sprintf(beam, "rotate_speed=%d one_way=%d", i % 2 ? 15 : -15, i / 2);
        scene s =
            open_scene((scene_def){hall(20, 20),
                                   {210, 152},
                                   THINGS({"moving_platform", "beam", {80, 152, 160, 16}, beam})});
        for (int t = 0; t < 120; t++) {
            assert_int_equal(count_while(&s, 0, 1, "land"), 0);
            assert_true(zm_body_grounded(s.player));
        }
        zm_vec expected = zm_vec_rotate((zm_vec){50, -8}, i % 2 ? 30 : -30);
        assert_between(zm_box_foot(s.player->box).x - 160, expected.x - 4, expected.x + 4);
        assert_between(feet_of(s.player) - 160, expected.y - 7, expected.y + 1);
        close_scene(&s);
    }
}

TEST(a_falling_floor_falls_with_its_rider_who_can_jump) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){hall(8, 30),
                                         {40, 32},
                                         .variant = variant,
                                         THINGS({"falling_floor", "floor", {24, 32, 32, 8}})});
        assert_int_equal(hold_until(&s, 0, "fall"), 1);
        for (int t = 0; t < 60; t++, tick(&s, 0))
            assert_int_equal(feet_of(s.player), named(&s, "floor")->box.y);
        assert_true(feet_of(s.player) > 150);
        assert_int_equal(count_while(&s, JUMP, 1, "jump"), 1);
        hold_until(&s, 0, "return");
        assert_int_equal(named(&s, "floor")->box.y, 32);
        close_scene(&s);
    }
}

TEST(a_delayed_floor_recovers_when_it_is_left) {
    scene s = open_scene((scene_def){
        hall(8, 30), {40, 100}, THINGS({"falling_floor", "floor", {24, 100, 32, 8}, "delay=1"})});
    assert_int_equal(count_while(&s, 0, 50, "fall"), 0);
    assert_string_equal(zm_state_of(s.world, named(&s, "floor"))->name, "shake");
    hold_until(&s, JUMP, "land");
    assert_between(hold_until(&s, 0, "fall"), 60, 61);
    close_scene(&s);
}

TEST(a_falling_floor_passes_a_head_and_never_returns_inside_a_body) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){hall(8, 8),
                                         {40, 32},
                                         .variant = variant,
                                         THINGS({"falling_floor", "floor", {24, 32, 32, 16}})});
        zm_entity *floor = named(&s, "floor");
        hold(&s, 0, 20);
        zm_body_teleport(s.world, s.player, (zm_point){s.player->box.x, 98});
        zm_entity *squatter = launch_probe(&s, (zm_box){30, 20, 12, 14}, (zm_vec){0, 0});
        assert_int_equal(count_while(&s, 0, 200, "return"), 0);
        assert_int_equal(feet_of(s.player), 112);
        assert_true(floor->box.y >= 128 && s.player->hp == 3);
        zm_entity_remove(s.world, squatter);
        assert_int_equal(hold_until(&s, 0, "return"), 1);
        close_scene(&s);
    }
}

TEST(a_scrolling_edge_pushes_to_a_wall_and_crushes_when_the_gap_is_too_narrow) {
    const char *rows = "......#.............\n......#.............\n####################\n";
    EACH_VARIANT(variant) {
        bool mirrored = variant / TERRAIN_KINDS % 2;
        char settings[64];
        sprintf(settings, "view.width=128 camera.scroll_x=%d",
                (mirrored ? -1 : 1) * (20 + variant * 13));
        scene s = open_scene((scene_def){rows, {30, 32}, settings, .variant = variant});
        for (bool crushed = false; !crushed;) {
            crushed = count_while(&s, 0, 1, "crush");
            int32_t edge =
                mirrored ? s.width - 128 - zm_camera_box(s.world).x : zm_camera_box(s.world).x;
            assert_int_equal(crushed, 96 - edge < 12);
            assert_int_equal(left_of(&s, s.player), zm_min(84, zm_max(24, edge)));
        }
        close_scene(&s);
    }
}

TEST(a_scrolling_zone_pens_the_player_until_its_end) {
    scene s = open_scene((scene_def){hall(60, 6),
                                     {30, 80},
                                     "view.width=128",
                                     THINGS({"camera_zone", "", {0, 0, 400, 96}, "scroll_x=60"})});
    hold(&s, RIGHT, 200);
    assert_int_equal(zm_camera_box(s.world).x, 200);
    assert_between(s.player->box.x + 12, 326, 328);
    hold(&s, RIGHT, 200);
    assert_true(s.player->box.x > 600 && zm_box_overlaps(s.player->box, zm_camera_box(s.world)));
    close_scene(&s);
}

TEST(the_camera_glides_between_zones_and_keeps_inside_them) {
    scene s = open_scene((scene_def){
        hall(60, 6),
        {30, 80},
        "view.width=128",
        THINGS({"camera_zone", "", {0, 0, 200, 96}}, {"camera_zone", "", {200, 0, 100, 96}})});
    while (zm_box_center(s.player->box).x < 230) {
        int32_t before = zm_camera_box(s.world).x;
        tick(&s, RIGHT);
        assert_between(zm_camera_box(s.world).x - before, 0, 16);
        assert_true(zm_box_center(s.player->box).x >= 200 || zm_camera_box(s.world).x <= 72);
    }
    hold(&s, 0, 90);
    assert_int_equal(zm_camera_box(s.world).x, 186);
    close_scene(&s);
}

TEST(a_body_that_is_carried_fast_still_touches_what_it_passes) {
    scene s = open_scene(
        (scene_def){"..........\n.....|....\n..........\n##########\n",
                    {20, 32},
                    THINGS({"moving_platform", "", {0, 32, 48, 8}, "to=end seconds=0.05"},
                           {"", "end", {140, 36}})});
    assert_int_equal(count_while(&s, 0, 3, "hurt"), 1);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_rider_stays_exactly_on_a_lift_and_can_jump_on_any_tick),
              CASE(a_block_from_above_nudges_or_crushes_once),
              CASE(a_wall_scrapes_a_rider_off_and_the_ground_sets_it_down),
              CASE(a_ceiling_crushes_on_a_solid_lift_and_not_on_a_one_way_lift),
              CASE(a_solid_pushes_a_body_up_a_slope_and_crushes_it_at_a_wall),
              CASE(a_stack_rides_as_one), CASE(two_platforms_in_step_carry_a_body_once),
              CASE(a_platforms_place_is_a_function_of_time), CASE(a_jump_gains_the_platforms_speed),
              CASE(a_moving_polygon_is_walked_as_terrain_of_its_shape),
              CASE(a_turning_solid_takes_its_rider_round),
              CASE(a_falling_floor_falls_with_its_rider_who_can_jump),
              CASE(a_delayed_floor_recovers_when_it_is_left),
              CASE(a_falling_floor_passes_a_head_and_never_returns_inside_a_body),
              CASE(a_scrolling_edge_pushes_to_a_wall_and_crushes_when_the_gap_is_too_narrow),
              CASE(a_scrolling_zone_pens_the_player_until_its_end),
              CASE(the_camera_glides_between_zones_and_keeps_inside_them),
              CASE(a_body_that_is_carried_fast_still_touches_what_it_passes));
}
