// One-way surfaces and ladders.
#include "support/scene.h"

static const char ramp[] = "..........\n......r---\n.....r....\n....r.....\n##########\n";

TEST(a_one_way_ramp_carries_a_runner_both_ways) {
    EACH_VARIANT(variant) {
        for (int speed = 1; speed <= 6; speed++) {
            char settings[64];
            sprintf(settings, "player.run_speed=%d", speed * 60);
            scene s = open_scene((scene_def){ramp, {10, 64}, settings, .variant = variant});
            for (int i = 0; i < 340; i++) {
                tick(&s, i < 170 ? RIGHT : LEFT);
                assert_true(zm_body_grounded(s.player));
                assert_int_equal(feet_of(s.player),
                                 zm_max(16, zm_min(64, 116 - left_of(&s, s.player))));
            }
            assert_int_equal(left_of(&s, s.player), 0);
            close_scene(&s);
        }
    }
}

TEST(a_one_way_ramp_lets_a_body_through_from_beneath) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){ramp, {140, 64}, .variant = variant});
        for (int i = 0; i < 90; i++, tick(&s, LEFT))
            assert_int_equal(feet_of(s.player), 64);
        assert_int_equal(left_of(&s, s.player), 0);
        close_scene(&s);

        // Under its middle, the ramp is 30 px up at the body's higher corner.
        for (int height = 12; height <= 40; height += 4) {
            char settings[64];
            sprintf(settings, "player.jump_height=%d", height);
            s = open_scene((scene_def){ramp, {88, 64}, settings, .variant = variant});
            hold(&s, JUMP, 60);
            assert_int_equal(feet_of(s.player), height >= 30 ? 34 : 64);
            close_scene(&s);
        }
    }
}

TEST(crossing_ramps_do_not_drop_a_runner) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){"..........\n---l..r---\n....lr....\n....rl....\n...r..l...\n##########\n",
                        {10, 80},
                        .variant = variant});
        for (int i = 0; i < 90; i++, tick(&s, RIGHT))
            assert_true(zm_body_grounded(s.player));
        assert_int_equal(feet_of(s.player), 16);
        close_scene(&s);
    }
}

TEST(a_jump_into_a_ramp_lands_on_it) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){ramp, {10, 64}, .variant = variant});
        for (int speed = 1; speed < 200; speed *= 2) {
            zm_entity *body =
                launch_probe(&s, (zm_box){50, 30, 12, 14}, (zm_vec){(float)speed, 0.1f});
            hold(&s, 0, 100 / speed + 1);
            assert_int_equal(feet_of(body), 16);
            zm_entity_remove(s.world, body);
        }
        close_scene(&s);
    }
}

TEST(a_jump_lands_on_a_platform_only_if_its_feet_clear_it) {
    static const int heights[] = {40, 44, 47, 49};
    EACH_VARIANT(variant) {
        for (int i = 0; i < ZM_COUNT(heights); i++) {
            char settings[64];
            sprintf(settings, "player.jump_height=%d", heights[i]);
            scene under = open_scene((scene_def){"......\n------\n......\n......\n######\n",
                                                 {20, 64},
                                                 settings,
                                                 .variant = variant});
            scene open = open_scene((scene_def){"......\n......\n......\n......\n######\n",
                                                {20, 64},
                                                settings,
                                                .variant = variant});
            for (int t = 0; t < 60; t++) {
                tick(&under, JUMP | (i % 2 ? RIGHT : 0));
                tick(&open, JUMP | (i % 2 ? RIGHT : 0));
                if (heights[i] < 48)
                    assert_memory_equal(&under.player->box, &open.player->box, sizeof(zm_box));
            }
            assert_int_equal(feet_of(under.player), heights[i] < 48 ? 64 : 16);
            close_scene(&under);
            close_scene(&open);
        }
    }
}

static void check_gate(scene_def def, int32_t gate_end) {
    scene s = open_scene(def);
    while (left_of(&s, s.player) < gate_end - 10)
        tick(&s, RIGHT);
    s.player->velocity.x = 0;
    for (int i = 0; i < 20; i++) {
        int32_t before = left_of(&s, s.player);
        tick(&s, LEFT);
        assert_between(left_of(&s, s.player) - before, -3, 0);
    }
    assert_between(left_of(&s, s.player), 0, gate_end - 20);
    hold(&s, RIGHT, 60);
    hold(&s, LEFT, 60);
    assert_int_equal(left_of(&s, s.player), gate_end);
    close_scene(&s);
}

TEST(a_gate_blocks_only_once_it_is_passed) {
    EACH_VARIANT(variant)
    check_gate((scene_def){"...>....\n...>....\n########\n", {10, 32}, .variant = variant}, 64);
    for (int width = 3; width <= 40; width += 37) {
        char gate[256];
        sprintf(gate,
                "<object type='one_way' x='%d' y='5' width='%d' height='27'><properties>"
                "<property name='pass' value='Right'/></properties></object>",
                64 - width, width);
        check_gate((scene_def){"........\n........\n########\n", {10, 32}, .objects = gate}, 64);
    }
}

TEST(a_surface_that_passes_downwards_is_a_ceiling) {
    EACH_VARIANT(variant) {
        scene s =
            open_scene((scene_def){"...\nvvv\n...\n...\n###\n", {24, 15}, .variant = variant});
        hold(&s, 0, 60);
        assert_int_equal(feet_of(s.player), 64);
        for (int i = 0; i < 40; i++, tick(&s, JUMP))
            assert_between(s.player->box.y, 32, 50);
        close_scene(&s);
    }
}

TEST(down_and_jump_drops_through_one_platform) {
    static const struct {
        const char *setting;
        uint32_t buttons;
        int32_t feet;
    } cases[] = {
        {"", DOWN, 16},
        {"", DOWN | JUMP, 32},
        {"player.drop_through=down", DOWN, 64},
        {"player.drop_through=never", DOWN | JUMP, 16},
    };
    EACH_VARIANT(variant) {
        for (int i = 0; i < ZM_COUNT(cases); i++) {
            scene s = open_scene((scene_def){
                "...\n---\n---\n...\n###\n", {24, 16}, cases[i].setting, .variant = variant});
            hold(&s, cases[i].buttons, 70);
            assert_int_equal(feet_of(s.player), cases[i].feet);
            close_scene(&s);
        }
    }
}

static const char shaft[] = ".....\n.....\n##H##\n..H..\n..H..\n..H..\n#####\n";

TEST(a_ladder_is_taken_from_its_top_and_left_there) {
    EACH_VARIANT(variant) {
        for (int x = 35; x <= 45; x += 5) {
            scene s = open_scene((scene_def){shaft, {x, 16}, .variant = variant});
            while (feet_of(s.player) < 32)
                tick(&s, DOWN);
            hold(&s, DOWN, 2);
            assert_string_equal(state_of(&s), "ladder");
            assert_between(feet_of(s.player), 33, 40);
            hold(&s, DOWN, 20);
            assert_int_equal(left_of(&s, s.player), 34);
            hold(&s, UP, 30);
            for (int i = 0; i < 30; i++, tick(&s, UP)) {
                assert_int_equal(feet_of(s.player), 32);
                assert_true(zm_body_grounded(s.player));
                assert_string_equal(state_of(&s), "idle");
            }
            close_scene(&s);
        }
    }
}

TEST(a_ladder_has_one_top_however_many_tiles_it_is) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){shaft, {40, 62}, .variant = variant});
        hold(&s, 0, 40);
        assert_int_equal(feet_of(s.player), 96);
        close_scene(&s);
    }
}

TEST(a_ladder_is_held_left_and_jumped_from) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){shaft, {40, 96}, .variant = variant});
        hold(&s, UP, 12);
        hold(&s, 0, 30);
        assert_int_equal(feet_of(s.player), 80);
        assert_true(zm_state_allows(s.world, s.player, ZM_MAY_JUMP));
        assert_false(zm_state_allows(s.world, s.player, ZM_MAY_ATTACK));
        hold(&s, UP | JUMP, 3);
        assert_string_equal(state_of(&s), "air");
        hold(&s, DOWN, 80);
        assert_int_equal(feet_of(s.player), 96);
        assert_string_equal(state_of(&s), "crouch");
        hold(&s, UP, 12);
        hold(&s, RIGHT, 40);
        assert_int_equal(feet_of(s.player), 96);
        close_scene(&s);
    }
}

TEST(a_ladder_ends_on_a_platform_at_its_foot_and_passes_one_on_its_way) {
    const char *floor = "<object type='one_way' x='0' y='32' width='48' height='4'/>";
    scene s = open_scene((scene_def){"...\n.H.\n.H.\n.H.\n---\n...\n", {24, 16}, .objects = floor});
    hold(&s, DOWN, 120);
    assert_int_equal(feet_of(s.player), 64);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_one_way_ramp_carries_a_runner_both_ways),
              CASE(a_one_way_ramp_lets_a_body_through_from_beneath),
              CASE(crossing_ramps_do_not_drop_a_runner), CASE(a_jump_into_a_ramp_lands_on_it),
              CASE(a_jump_lands_on_a_platform_only_if_its_feet_clear_it),
              CASE(a_gate_blocks_only_once_it_is_passed),
              CASE(a_surface_that_passes_downwards_is_a_ceiling),
              CASE(down_and_jump_drops_through_one_platform),
              CASE(a_ladder_is_taken_from_its_top_and_left_there),
              CASE(a_ladder_has_one_top_however_many_tiles_it_is),
              CASE(a_ladder_is_held_left_and_jumped_from),
              CASE(a_ladder_ends_on_a_platform_at_its_foot_and_passes_one_on_its_way));
}
