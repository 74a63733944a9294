// The player's jump, forgiveness, health and goal.
#include "support/scene.h"

static const char room[] =
    "..........\n..........\n..........\n..........\n..........\n##########\n";

static int32_t peak_of_jump(scene *s, int held_ticks) {
    int32_t ground = feet_of(s->player);
    int32_t top = ground;
    int t = 0;
    do {
        tick(s, t++ < held_ticks ? JUMP : 0);
        top = zm_min(top, feet_of(s->player));
    } while (!zm_body_grounded(s->player));
    tick(s, 0);
    return ground - top;
}

TEST(a_held_jump_rises_by_jump_height_whatever_else_is_set) {
    zm_random random = {3};
    for (int i = 0; i < 300; i++) {
        float height = zm_random_float(&random, 2, i % 2 ? 100 : 2000);
        char settings[256];
        sprintf(
            settings,
            "player.jump_height=%g player.gravity=%d player.apex_speed=%d player.apex_gravity=%g",
            height, zm_random_int(&random, 200, 20000), zm_random_int(&random, 0, 500),
            zm_random_float(&random, 0.1f, 1));
        scene s = open_scene((scene_def){room, {40, 80}, settings});
        assert_between(peak_of_jump(&s, 9999), height - 1, height + 1);
        close_scene(&s);
    }
}

TEST(the_jump_follows_the_button) {
    scene s = open_scene((scene_def){room, {40, 80}});
    int32_t last = 0;
    for (int held = 1; held <= 13; held += 3) {
        int32_t peak = peak_of_jump(&s, held);
        assert_between(peak, last + 2, held == 1 ? 24 : 52);
        last = peak;
    }
    assert_int_equal(peak_of_jump(&s, 99), 52);
    close_scene(&s);
}

static int ticks_near_the_top(const char *settings) {
    scene s = open_scene((scene_def){room, {40, 80}, settings});
    int ticks = 0;
    for (int i = 0; i < 60; i++, tick(&s, JUMP))
        ticks += feet_of(s.player) <= 80 - 50;
    close_scene(&s);
    return ticks;
}

TEST(a_held_jump_hangs_at_its_apex) {
    assert_between(ticks_near_the_top("") - ticks_near_the_top("player.apex_gravity=1"), 3, 6);
}

TEST(coyote_time_lasts_as_long_as_it_says) {
    for (int allowed = 0; allowed <= 12; allowed += 6) {
        for (int late = 1; late <= 14; late++) {
            char settings[64];
            sprintf(settings, "player.coyote_time=%g", allowed / 60.0);
            scene s = open_scene(
                (scene_def){"......\n##....\n......\n......\n......\n......\n", {8, 16}, settings});
            while (zm_body_grounded(s.player))
                tick(&s, RIGHT);
            hold(&s, 0, late - 1);
            tick(&s, JUMP);
            assert_int_equal(happened(&s, "jump"), late <= allowed);
            tick(&s, 0);
            tick(&s, JUMP);
            assert_int_equal(happened(&s, "jump"), 0);
            close_scene(&s);
        }
    }
}

TEST(an_early_press_is_kept_for_the_jump_buffer) {
    scene s = open_scene((scene_def){room, {40, 20}});
    zm_snapshot start = {0};
    zm_world_snapshot(s.world, &start);
    int fall = 0;
    for (; !zm_body_grounded(s.player); fall++)
        tick(&s, 0);
    for (int early = 1; early <= 10; early++) {
        zm_world_restore(s.world, &start);
        hold(&s, 0, fall - early);
        hold(&s, JUMP, early + 1);
        assert_int_equal(happened(&s, "jump"), early <= 6);
    }
    zm_snapshot_free(&start);
    close_scene(&s);
}

TEST(holding_jump_jumps_once) {
    scene s = open_scene((scene_def){room, {40, 80}});
    int jumps = 0;
    for (int i = 0; i < 200; i++) {
        tick(&s, JUMP);
        jumps += happened(&s, "jump");
    }
    assert_int_equal(jumps, 1);
    close_scene(&s);
}

TEST(a_head_that_clips_a_corner_is_nudged_round_it) {
    EACH_VARIANT(variant) {
        for (int overlap = 1; overlap <= 8; overlap++) {
            scene s = open_scene((scene_def){"....\n....\n....\n..#.\n....\n....\n####\n",
                                             {26 + overlap, 96},
                                             .variant = variant});
            assert_int_equal(peak_of_jump(&s, 99), overlap <= 5 ? 52 : 18);
            assert_int_equal(left_of(&s, s.player), overlap <= 5 ? 20 : 20 + overlap);
            close_scene(&s);
        }
    }
}

TEST(states_follow_the_buttons) {
    scene s = open_scene((scene_def){room, {40, 80}});
    static const struct {
        uint32_t buttons;
        int ticks;
        const char *state;
        int32_t height;
    } steps[] = {{0, 1, "idle", 14},  {RIGHT, 1, "run", 14},        {DOWN | RIGHT, 9, "crouch", 9},
                 {0, 2, "idle", 14},  {DOWN, 1, "crouch", 9},       {DOWN | JUMP, 1, "air", 14},
                 {0, 40, "idle", 14}, {LEFT | RIGHT, 5, "idle", 14}};
    for (int i = 0; i < ZM_COUNT(steps); i++) {
        hold(&s, steps[i].buttons, steps[i].ticks);
        assert_string_equal(state_of(&s), steps[i].state);
        assert_int_equal(s.player->box.h, steps[i].height);
    }
    close_scene(&s);
}

TEST(a_stick_runs_as_far_as_it_leans) {
    scene s = open_scene((scene_def){room, {40, 80}, "player.run_speed=127"});
    for (int i = 0; i < 20; i++)
        zm_world_step(s.world, &(zm_input){.move_x = 60, .move_y = 50}, 1);
    assert_between(s.player->velocity.x, 59.99, 60.01);
    close_scene(&s);
}

TEST(spikes_hurt_once_a_second_until_death) {
    scene s = open_scene((scene_def){".....\n..^^^\n#####\n", {8, 32}, "player.knock_back=0"});
    uint32_t hits[3] = {0};
    for (int count = 0; count < 3;) {
        tick(&s, RIGHT);
        if (happened(&s, "hurt"))
            hits[count++] = zm_world_tick(s.world);
        assert_between(s.player->hp, 3 - count, 3 - count);
    }
    assert_int_equal(hits[1] - hits[0], 60);
    assert_int_equal(hits[2] - hits[1], 60);
    assert_int_equal(happened(&s, "die"), 1);
    hold(&s, RIGHT, 29);
    assert_string_equal(state_of(&s), "dead");
    tick(&s, 0);
    assert_int_equal(s.player->box.x, 2);
    assert_between(s.player->hp, 3, 3);
    close_scene(&s);
}

TEST(kill_zones_and_pits_kill_even_the_invulnerable) {
    static const char *const maps[] = {"......\n.C^x..\n######\n", "......\n.C^...\n###...\n"};
    for (int i = 0; i < ZM_COUNT(maps); i++) {
        scene s = open_scene(
            (scene_def){maps[i], {8, 32}, "player.knock_back=0 player.invulnerable_time=99"});
        int deaths = 0;
        while (!happened(&s, "respawn")) {
            tick(&s, RIGHT);
            deaths += happened(&s, "die");
            assert_between(zm_world_tick(s.world), 0, 120);
        }
        assert_int_equal(deaths, 1);
        assert_int_equal(zm_box_foot(s.player->box).x, 24);
        close_scene(&s);
    }
}

TEST(coins_and_the_goal_count_once) {
    scene s = open_scene((scene_def){".......\n.oo.GG.\n#######\n", {8, 32}});
    int pickups = 0;
    int goals = 0;
    for (int i = 0; i < 90; i++) {
        tick(&s, RIGHT);
        pickups += happened(&s, "pickup");
        goals += happened(&s, "goal");
    }
    assert_int_equal(pickups, 2);
    assert_int_equal(zm_player_from(s.world, s.player)->gold, 2);
    assert_int_equal(goals, 1);
    assert_true(zm_world_is_cleared(s.world));
    close_scene(&s);
}

TEST(the_maps_sides_are_walls_unless_they_are_open) {
    for (int open = 0; open < 2; open++) {
        scene s = open_scene((scene_def){room, {40, 80}, open ? "world.edges=open" : ""});
        hold(&s, LEFT, 30);
        assert_int_equal(s.player->box.x < 0, open);
        close_scene(&s);
    }
}

TEST(with_no_start_the_player_stands_somewhere_safe) {
    scene s = open_scene((scene_def){"#########\n#.#.....#\n###.....#\n###^^...#\n#########\n"});
    assert_true(zm_body_grounded(s.player));
    hold(&s, 0, 5);
    assert_memory_equal(&s.player->box, (&(zm_box){82, 50, 12, 14}), sizeof(zm_box));
    assert_between(s.player->hp, 3, 3);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_held_jump_rises_by_jump_height_whatever_else_is_set),
              CASE(the_jump_follows_the_button), CASE(a_held_jump_hangs_at_its_apex),
              CASE(coyote_time_lasts_as_long_as_it_says),
              CASE(an_early_press_is_kept_for_the_jump_buffer), CASE(holding_jump_jumps_once),
              CASE(a_head_that_clips_a_corner_is_nudged_round_it), CASE(states_follow_the_buttons),
              CASE(a_stick_runs_as_far_as_it_leans), CASE(spikes_hurt_once_a_second_until_death),
              CASE(kill_zones_and_pits_kill_even_the_invulnerable),
              CASE(coins_and_the_goal_count_once),
              CASE(the_maps_sides_are_walls_unless_they_are_open),
              CASE(with_no_start_the_player_stands_somewhere_safe));
}
