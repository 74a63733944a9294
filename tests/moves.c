// The player's optional moves.
#include "support/scene.h"

TEST(no_move_works_until_it_is_set_or_granted) {
    scene s = open_scene((scene_def){hall(60, 12),
                                     {20, 176},
                                     THINGS({"ability", "", {400, 160, 16, 16}, "grants=dash"},
                                            {"ability", "", {420, 160, 16, 16}})});
    assert_int_equal(count_while(&s, RIGHT | DASH | ZM_BUTTON_SPRINT, 30, "dash"), 0);
    assert_between(s.player->velocity.x, 140, 140);
    hold(&s, JUMP, 10);
    assert_int_equal(count_while(&s, DOWN, 2, "dive") + count_while(&s, JUMP, 2, "jump"), 0);
    assert_int_equal(count_while(&s, RIGHT, 200, "pickup"), 2);
    assert_int_equal(count_while(&s, DASH, 20, "dash"), 1);
    assert_int_equal(count_while(&s, JUMP, 9, "jump") + count_while(&s, 0, 1, "jump") +
                         count_while(&s, JUMP, 9, "jump"),
                     2);
    close_scene(&s);
}

TEST(air_jumps_are_counted_and_come_back_on_landing) {
    for (int extra = 0; extra <= 7; extra++) {
        char settings[64];
        sprintf(settings, "player.jump_cut=1 player.air_jumps=%d", extra);
        scene s = open_scene((scene_def){hall(4, 4), {20, 48}, settings});
        for (int round = 0; round < 2; round++) {
            int jumps = 0;
            for (int i = 0; i < 10; i++)
                jumps += count_while(&s, JUMP, 2, "jump") + count_while(&s, 0, 1, "jump");
            assert_int_equal(jumps, 1 + extra);
            hold(&s, 0, 120);
        }
        close_scene(&s);
    }
}

TEST(sprinting_is_faster) {
    scene s = open_scene((scene_def){hall(60, 4), {20, 48}, "player.sprint=true"});
    hold(&s, RIGHT | ZM_BUTTON_SPRINT, 30);
    assert_between(s.player->velocity.x, 210, 210);
    hold(&s, RIGHT, 30);
    assert_between(s.player->velocity.x, 140, 140);
    close_scene(&s);
}

TEST(a_dash_goes_equally_far_in_eight_directions) {
    static const uint32_t across[] = {LEFT, 0, RIGHT};
    static const uint32_t upright[] = {UP, 0, DOWN};
    for (int i = 0; i < 9; i++) {
        scene s =
            open_scene((scene_def){hall(20, 20), {160, 160}, "player.dash=true", .variant = i * 2});
        s.player->remainder.x = 0;
        assert_int_equal(count_while(&s, DASH | across[i % 3] | upright[i / 3], 12, "dash"), 1);
        zm_point way = {i == 4 ? 1 : i % 3 - 1, i / 3 - 1};
        double each = way.x && way.y ? 39.2 : 55.5;
        assert_between(left_of(&s, s.player) - 154, way.x * each - 1, way.x * each + 1);
        assert_between(feet_of(s.player) - 160, way.y * each - 1, way.y * each + 1);
        assert_string_equal(state_of(&s), "air");
        close_scene(&s);
    }
}

static int mash_dash(scene *s, uint32_t buttons, int ticks) {
    int dashes = 0;
    for (int i = 0; i < ticks; i++)
        dashes += count_while(s, buttons | (i % 2 ? 0 : DASH), 1, "dash");
    return dashes;
}

TEST(dashes_have_charges_and_a_cooldown) {
    scene s =
        open_scene((scene_def){hall(20, 40), {160, 160}, "player.dash=true player.dash_charges=2"});
    assert_int_equal(mash_dash(&s, UP, 90), 2);
    close_scene(&s);
    s = open_scene((scene_def){hall(60, 4), {20, 48}, "player.dash=true player.dash_cooldown=0.8"});
    assert_int_equal(mash_dash(&s, 0, 180), 3);
    close_scene(&s);
}

TEST(a_dash_a_dive_and_a_head_break_blocks_and_walking_does_not) {
    EACH_VARIANT(variant) {
        scene s =
            open_scene((scene_def){"......B.\n...B....\n...BB...\n#####B##\n........\n########\n",
                                   {20, 48},
                                   "player.dash=true player.dive=true player.head_break=true",
                                   .variant = variant});
        assert_int_equal(count_while(&s, RIGHT, 30, "break"), 0);
        assert_int_equal(count_while(&s, RIGHT | DASH, 12, "break"), 2);
        assert_true(is_solid_at(&s, 56, 31) && !is_solid_at(&s, 48, 32) &&
                    !is_solid_at(&s, 79, 47));
        hold(&s, 0, 20);
        zm_body_teleport(s.world, s.player, (zm_point){s.mirrored ? 18 : 98, 34});
        assert_int_equal(count_while(&s, JUMP, 60, "break"), 1);
        zm_body_teleport(s.world, s.player, (zm_point){s.mirrored ? 34 : 82, 10});
        tick(&s, 0);
        assert_int_equal(count_while(&s, DOWN, 12, "break"), 1);
        assert_int_equal(feet_of(s.player), 80);
        close_scene(&s);
    }
}

#define SHAFT "#...#\n#...#\n#...#\n#...#\n"

TEST(a_wall_slows_a_fall_and_wall_jumps_climb_a_shaft) {
    const char *rows = SHAFT SHAFT SHAFT SHAFT "#####\n";
    EACH_VARIANT(variant) {
        scene s =
            open_scene((scene_def){rows, {50, 20}, "player.wall_slide=true", .variant = variant});
        hold(&s, RIGHT, 60);
        assert_string_equal(state_of(&s), "wall_slide");
        assert_between(s.player->velocity.y, 70, 70);
        assert_int_equal(count_while(&s, RIGHT | JUMP, 5, "jump"), 0);
        hold(&s, 0, 15);
        assert_true(s.player->velocity.y > 300);
        close_scene(&s);

        s = open_scene((scene_def){rows, {40, 256}, "player.wall_jump=true", .variant = variant});
        for (int i = 0; i < 6; i++) {
            assert_int_equal(count_while(&s, JUMP | (i % 2 ? LEFT : RIGHT), 19, "jump"), 1);
            tick(&s, i % 2 ? LEFT : RIGHT);
        }
        assert_true(feet_of(s.player) < 20);
        close_scene(&s);
    }
}

TEST(the_maps_unseen_side_is_no_wall_to_jump_from) {
    scene s = open_scene((scene_def){hall(4, 20), {6, 20}, "player.wall_jump=true"});
    hold(&s, LEFT, 20);
    assert_int_equal(count_while(&s, LEFT | JUMP, 5, "jump"), 0);
    close_scene(&s);
}

TEST(only_a_marked_wall_is_climbed) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){"......\n......\n#..c##\n#..c##\n#..c##\n#..c##\n######\n",
                                         {30, 96},
                                         .variant = variant});
        assert_int_equal(highest_while(&s, LEFT | UP, 30), 96);
        hold(&s, RIGHT | UP, 40);
        int32_t held_at = feet_of(s.player);
        hold(&s, 0, 30);
        assert_string_equal(state_of(&s), "climb");
        assert_true(feet_of(s.player) == held_at && held_at < 90);
        hold(&s, UP, 100);
        assert_int_equal(feet_of(s.player), 32);
        assert_string_equal(state_of(&s), "idle");
        close_scene(&s);
    }
}

TEST(a_crawler_is_shorter_and_stays_down_under_a_roof) {
    for (int crawls = 0; crawls < 2; crawls++) {
        scene s = open_scene((scene_def){hall(10, 4),
                                         {20, 48},
                                         crawls ? "player.crawl=true" : "",
                                         THINGS({"solid", "", {40, 0, 40, 38}})});
        hold(&s, RIGHT | DOWN, 40);
        assert_int_equal(s.player->box.x > 40, crawls);
        hold(&s, 0, 10);
        assert_int_equal(s.player->box.h, crawls ? 9 : 14);
        hold(&s, RIGHT, 60);
        assert_int_equal(s.player->box.h, 14);
        assert_int_equal(s.player->box.x > 80, crawls);
        close_scene(&s);
    }
}

TEST(a_jet_thrusts_while_jump_is_held_and_its_time_lasts) {
    scene s = open_scene((scene_def){hall(4, 40), {20, 624}, "player.jet=true"});
    hold(&s, JUMP, 120);
    assert_string_equal(state_of(&s), "jet");
    assert_between(s.player->velocity.y, -140, -140);
    hold(&s, 0, 20);
    assert_true(s.player->velocity.y > 0);
    close_scene(&s);
    s = open_scene((scene_def){hall(4, 40), {20, 624}, "player.jet=true player.jet_time=0.5"});
    assert_between(624 - highest_while(&s, JUMP, 200), 100, 135);
    close_scene(&s);
}

TEST(water_is_swum_in_and_leapt_out_of) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){"......\n......\n......\n....##\n~~~~##\n~~~~##\n~~~~##\n~~~~##\n######\n",
                        {50, 20},
                        .variant = variant});
        hold_until(&s, 0, "splash");
        hold(&s, 0, 30);
        assert_string_equal(state_of(&s), "swim");
        assert_between(s.player->velocity.y, 1, 40);
        assert_int_equal(count_while(&s, UP, 90, "splash"), 0);
        assert_between(s.player->box.y, 56, 62);
        hold_until(&s, JUMP | RIGHT, "land");
        assert_int_equal(feet_of(s.player), 48);
        close_scene(&s);
    }
}

TEST(ice_is_slippery_and_a_belt_carries) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){
            "....................\niiiiiiiiiiiiiiiiiiii\n", {20, 16}, .variant = variant});
        hold(&s, RIGHT, 60);
        int32_t let_go = left_of(&s, s.player);
        hold(&s, 0, 60);
        assert_between(left_of(&s, s.player) - let_go, 35, 50);
        close_scene(&s);

        s = open_scene((scene_def){".....$....\n))))))))##\n", {20, 16}, .variant = variant});
        s.player->remainder.x = 0;
        hold(&s, 0, 30);
        assert_int_equal(left_of(&s, s.player), 44);
        assert_int_equal(left_of(&s, zm_entity_next(s.world, &zm_crate_type, NULL)), 110);
        close_scene(&s);
    }
}

TEST(a_checkpoint_over_a_pit_brings_the_player_back_beside_it) {
    scene s = open_scene((scene_def){"....C...\n###...##\n", {20, 16}});
    hold(&s, RIGHT, 10);
    zm_body_teleport(s.world, s.player, (zm_point){66, 0});
    hold_until(&s, 0, "respawn");
    assert_int_equal(count_while(&s, 0, 120, "die"), 0);
    assert_between(s.player->box.x, 25, 47);
    close_scene(&s);
}

TEST(the_winner_cannot_die) {
    scene s = open_scene((scene_def){"..G^x.\n####..\n", {10, 16}});
    assert_int_equal(count_while(&s, RIGHT, 200, "die"), 0);
    assert_true(zm_world_is_cleared(s.world) && s.player->hp == 3);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(
        CASE(no_move_works_until_it_is_set_or_granted),
        CASE(air_jumps_are_counted_and_come_back_on_landing), CASE(sprinting_is_faster),
        CASE(a_dash_goes_equally_far_in_eight_directions), CASE(dashes_have_charges_and_a_cooldown),
        CASE(a_dash_a_dive_and_a_head_break_blocks_and_walking_does_not),
        CASE(a_wall_slows_a_fall_and_wall_jumps_climb_a_shaft),
        CASE(the_maps_unseen_side_is_no_wall_to_jump_from), CASE(only_a_marked_wall_is_climbed),
        CASE(a_crawler_is_shorter_and_stays_down_under_a_roof),
        CASE(a_jet_thrusts_while_jump_is_held_and_its_time_lasts),
        CASE(water_is_swum_in_and_leapt_out_of), CASE(ice_is_slippery_and_a_belt_carries),
        CASE(a_checkpoint_over_a_pit_brings_the_player_back_beside_it),
        CASE(the_winner_cannot_die));
}
