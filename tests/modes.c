// Grid and top-down worlds.
#include "support/scene.h"

static void assert_in_cell(const scene *s, const zm_entity *body, int x, int y) {
    assert_int_equal(left_of(s, body), x * TILE + (TILE - body->box.w) / 2);
    assert_int_equal(feet_of(body), (y + 1) * TILE);
}

// A letter for each tap: a direction, z for undo or e to dig.
static void tap(scene *s, const char *letters) {
    static const uint32_t buttons[128] = {
        ['l'] = LEFT, ['r'] = RIGHT, ['u'] = UP, ['d'] = DOWN, ['z'] = UNDO, ['e'] = USE};
    for (; *letters; letters++) {
        tick(s, buttons[(int)*letters]);
        hold(s, 0, 10);
    }
}

TEST(a_step_glides_to_exactly_the_next_cell) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){
            "......\n...#..\n......\n", {21, 30}, "world.mode=grid", .variant = variant});
        assert_in_cell(&s, s.player, 1, 1);
        for (int t = 0; t < 9; t++) {
            int32_t before = left_of(&s, s.player);
            tick(&s, t ? 0 : RIGHT);
            assert_between(left_of(&s, s.player) - before, 1, 2);
        }
        assert_in_cell(&s, s.player, 2, 1);
        tap(&s, "ruu");
        assert_in_cell(&s, s.player, 2, 0);
        hold(&s, RIGHT, 100);
        assert_in_cell(&s, s.player, 5, 0);
        for (int t = 0; t < 40; t++)
            tick(&s, t == 0 || t == 2 ? DOWN : (t == 4 ? LEFT : 0));
        assert_in_cell(&s, s.player, 4, 2);
        close_scene(&s);
    }
}

TEST(one_crate_is_pushed_and_filling_the_targets_clears_the_stage) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){"....\n.$$T\n.T..\n", {8, 32}, "world.mode=grid", .variant = variant});
        tap(&s, "r");
        assert_in_cell(&s, s.player, 0, 1);
        tap(&s, "urd");
        assert_in_cell(&s, s.player, 1, 1);
        assert_false(zm_world_is_cleared(s.world));
        tap(&s, "d");
        assert_in_cell(&s, s.player, 1, 1);
        tap(&s, "r");
        assert_true(zm_world_is_cleared(s.world));
        close_scene(&s);
    }
}

TEST(a_goal_waits_for_targets_and_coins) {
    scene s = open_scene((scene_def){"oG.$T\n", {40, 16}, "world.mode=grid goal.needs_coins=true"});
    tap(&s, "lllrr");
    assert_false(zm_world_is_cleared(s.world));
    tap(&s, "rll");
    assert_true(zm_world_is_cleared(s.world));
    close_scene(&s);
}

static uint64_t layout_of(const scene *s) {
    uint64_t sum = 0;
    for (const zm_entity *e = zm_entity_next(s->world, NULL, NULL); e;
         e = zm_entity_next(s->world, NULL, e))

        sum = sum * 1000003 + (uint64_t)(e->box.x * 1000 + e->box.y) + e->surface;
    for (int i = 0; i < 7 * 5; i++)
        sum = sum * 3 + is_solid_at(s, i % 7 * TILE + 8, i / 7 * TILE + 8);
    return sum;
}

TEST(undo_takes_back_every_move_in_turn) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        zm_random random = {seed};
        scene s = open_scene((scene_def){"o..d..o\n.$.$..d\n..o..$.\n.$d!.D.\n...o...\n",
                                         {40, 32},
                                         "world.mode=grid grid.hole_time=0"});
        uint64_t layouts[201];
        int count = 0;
        for (int i = 0; i < 200; i++) {
            layouts[count] = layout_of(&s);
            static const uint32_t buttons[] = {LEFT, RIGHT, UP, DOWN, USE};
            tick(&s, buttons[zm_random_int(&random, 0, 4)]);
            count += happened(&s, "step") + happened(&s, "push") + happened(&s, "dig");
            hold(&s, 0, 12);
        }
        while (count > 0) {
            tap(&s, "z");
            assert_int_equal(layout_of(&s), layouts[--count]);
        }
        tap(&s, "z");
        assert_int_equal(layout_of(&s), layouts[0]);
        close_scene(&s);
    }
}

TEST(undo_takes_back_the_time_on_a_timed_switch) {
    scene s =
        open_scene((scene_def){"......\n",
                               {8, 16},
                               "world.mode=grid",
                               THINGS({"switch", "it", {16, 0, 16, 16}, "mode=timed seconds=2"},
                                      {"door", "", {80, 0, 16, 16}})});
    tap(&s, "rrr");
    hold_until(&s, 0, "off");
    tap(&s, "z");
    assert_string_equal(zm_state_of(s.world, named(&s, "it"))->name, "on");
    assert_between(hold_until(&s, 0, "off"), 60, 120);
    close_scene(&s);
}

TEST(undo_keeps_the_latest_moves_of_a_very_long_game) {
    scene s = open_scene((scene_def){"....\n", {8, 16}, "world.mode=grid grid.step_time=0"});
    for (int i = 0; i < 60000; i++)
        tick(&s, i % 2 ? LEFT : RIGHT);
    for (int i = 0; i < 4000; i++) {
        assert_int_equal(count_while(&s, UNDO, 1, "undo") + count_while(&s, 0, 1, "undo"), 1);
        assert_in_cell(&s, s.player, 1 - i % 2, 0);
    }
    close_scene(&s);
}

TEST(with_gravity_up_needs_a_ladder_and_a_rope_is_hung_from) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){"...==..\n.H#....\n.H#....\n#######\n",
                                         {8, 16},
                                         "world.mode=grid grid.gravity=true",
                                         .variant = variant});
        hold(&s, 0, 20);
        tap(&s, "u");
        assert_in_cell(&s, s.player, 0, 2);
        tap(&s, "ruuu");
        assert_in_cell(&s, s.player, 1, 0);
        tap(&s, "dl.");
        assert_in_cell(&s, s.player, 0, 2);
        tap(&s, "ruurrru.");
        assert_in_cell(&s, s.player, 4, 0);
        tap(&s, "d.");
        assert_in_cell(&s, s.player, 4, 2);
        close_scene(&s);
    }
}

TEST(a_dug_hole_closes_on_whoever_is_in_it) {
    scene s = open_scene(
        (scene_def){"..$...\nd#ddd#\n######\n", {24, 16}, "world.mode=grid grid.gravity=true"});
    tap(&s, "e");
    assert_true(is_solid_at(&s, 40, 24));
    tick(&s, LEFT | USE);
    assert_true(!is_solid_at(&s, 0, 16) && !is_solid_at(&s, 15, 31));
    tap(&s, ".l");
    hold(&s, 0, 10);
    assert_in_cell(&s, s.player, 0, 1);
    assert_between(hold_until(&s, 0, "crush"), 260, 270);
    tap(&s, "z");
    assert_in_cell(&s, s.player, 1, 0);
    close_scene(&s);
}

TEST(on_a_grid_ice_slides_belts_carry_and_warps_end_on_a_cell) {
    scene s =
        open_scene((scene_def){".iii.))..\nW######..\nwwwwwwwwW\n", {8, 16}, "world.mode=grid"});
    tap(&s, "r...");
    assert_in_cell(&s, s.player, 4, 0);
    tap(&s, "r..");
    assert_in_cell(&s, s.player, 7, 0);
    tap(&s, "rdd....");
    assert_in_cell(&s, s.player, 0, 1);
    close_scene(&s);
}

TEST(top_down_walks_eight_ways_at_one_speed) {
    static const uint32_t across[] = {LEFT, 0, RIGHT};
    static const uint32_t upright[] = {UP, 0, DOWN};
    for (int i = 0; i < 9; i++) {
        scene s = open_scene((scene_def){hall(20, 20), {160, 160}, "world.mode=top_down"});
        hold(&s, across[i % 3] | upright[i / 3], 30);
        float each = i % 2 ? 140 : 98.995f;
        zm_vec way = {(float)(i % 3 - 1), (float)((i > 5) - (i < 3))};
        assert_between(s.player->velocity.x, way.x * each - 0.01, way.x * each + 0.01);
        assert_between(s.player->velocity.y, way.y * each - 0.01, way.y * each + 0.01);
        close_scene(&s);
    }
}

TEST(top_down_slides_along_walls_and_round_corners) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){"........\n........\n.../###.\n../####.\n########\n",
                                         {8, 64},
                                         "world.mode=top_down",
                                         .variant = variant});
        hold(&s, RIGHT, 90);
        assert_int_equal(left_of(&s, s.player), 116);
        assert_int_equal(feet_of(s.player), 32);
        hold(&s, UP | LEFT, 30);
        assert_int_equal(s.player->box.y, 0);
        assert_between(speed_of(&s, s.player), -99, -98.9);
        zm_body_teleport(s.world, s.player, (zm_point){s.mirrored ? 7 : 109, 0});
        s.player->velocity.x = 0;
        hold(&s, DOWN, 40);
        assert_int_equal(feet_of(s.player), 64);
        close_scene(&s);
    }
}

TEST(an_open_top_down_world_has_no_end_and_no_abyss) {
    scene s = open_scene((scene_def){
        "..\n..\n", {8, 16}, "world.mode=top_down world.edges=open player.run_speed=5000"});
    assert_int_equal(count_while(&s, DOWN | LEFT, 3000, "die"), 0);
    assert_true(s.player->box.x < -170000 && s.player->box.y > 170000);
    assert_true(zm_box_overlaps(s.player->box, zm_camera_box(s.world)));
    close_scene(&s);
}

TEST(top_down_pushes_crates_up_and_down) {
    scene s = open_scene((scene_def){"...\n.$.\n...\n.T.\n", {24, 14}, "world.mode=top_down"});
    assert_between(hold_until(&s, DOWN, "goal"), 24, 34);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_step_glides_to_exactly_the_next_cell),
              CASE(one_crate_is_pushed_and_filling_the_targets_clears_the_stage),
              CASE(a_goal_waits_for_targets_and_coins), CASE(undo_takes_back_every_move_in_turn),
              CASE(undo_takes_back_the_time_on_a_timed_switch),
              CASE(undo_keeps_the_latest_moves_of_a_very_long_game),
              CASE(with_gravity_up_needs_a_ladder_and_a_rope_is_hung_from),
              CASE(a_dug_hole_closes_on_whoever_is_in_it),
              CASE(on_a_grid_ice_slides_belts_carry_and_warps_end_on_a_cell),
              CASE(top_down_walks_eight_ways_at_one_speed),
              CASE(top_down_slides_along_walls_and_round_corners),
              CASE(an_open_top_down_world_has_no_end_and_no_abyss),
              CASE(top_down_pushes_crates_up_and_down));
}
