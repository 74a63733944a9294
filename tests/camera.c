// The camera, and how motion is drawn at any frame rate.
#include <math.h>

#include "support/scene.h"

enum { WIDTH = 120, HEIGHT = 40 };

static scene open_field(const char *settings, int variant) {
    char rows[(WIDTH + 1) * HEIGHT + 1] = "";
    for (int i = 0; i < (WIDTH + 1) * HEIGHT; i++)
        rows[i] = (char)(i % (WIDTH + 1) == WIDTH ? '\n' : ".#"[i / (WIDTH + 1) == 20]);
    return open_scene((scene_def){rows, {400, 320}, settings, .variant = variant});
}

// Where the player and a fixed point of the scenery are drawn, in the target's pixels.
typedef struct frame {
    int32_t player, scenery;
} frame;

static frame draw_frame(zm_view *view, float alpha, float scale) {
    zm_draw_list list = {0};
    zm_view_draw(view, &list, alpha, scale);
    frame drawn = {INT32_MIN, INT32_MIN};
    for (const zm_quad *quad = list.quads; quad < list.quads + list.count; quad++) {
        if (quad->source.w == 24)
            drawn.player = zm_round(quad->x * scale);
        // The ground is in patches of 128 px, so this is its place up to a multiple of that.
        if (quad->source.w == 128)
            drawn.scenery = zm_round(quad->x * scale);
    }
    zm_draw_list_free(&list);
    assert_true(drawn.player != INT32_MIN && drawn.scenery != INT32_MIN);
    return drawn;
}

// How far the scenery has scrolled to the left.
static int32_t scrolled(frame before, frame after, float scale) {
    return (int32_t)remainder(before.scenery - after.scenery, 128 * scale);
}

static void check_steady_run(scene *s, float scale) {
    zm_view *view = present(zm_view_create(s->world));
    int sign = s->mirrored ? -1 : 1;
    frame last = draw_frame(view, 1, scale);
    int32_t last_offset = 0;
    for (int t = 0; t < 300; t++) {
        int32_t camera = zm_camera_box(s->world).x;
        tick(s, RIGHT);
        zm_view_observe(view);
        int32_t offset = s->player->box.x - zm_camera_box(s->world).x;
        assert_between((zm_camera_box(s->world).x - camera) * sign, 0, 5);
        assert_true(t < 120 || offset == last_offset);
        last_offset = offset;
        for (int part = 1; part <= 3; part++) {
            frame now = draw_frame(view, (float)part / 3, scale);
            assert_between(scrolled(last, now, scale) * sign, 0, 2 * scale);
            assert_true(t < 120 || now.player == last.player);
            last = now;
        }
    }
    zm_view_destroy(view);
}

TEST(a_runner_holds_still_on_screen_and_scenery_never_steps_back) {
    for (int variant = 0; variant < VARIANTS; variant += TERRAIN_KINDS) {
        for (int scale = 1; scale <= 4; scale++) {
            scene s = open_field(
                scale % 2 ? "player.run_speed=78" : "player.run_speed=78 player.width=11", variant);
            check_steady_run(&s, (float)scale);
            close_scene(&s);
        }
    }
    scene s = open_field("player.run_speed=78 player.width=11 view.width=321", 0);
    check_steady_run(&s, 1);
    close_scene(&s);
}

static void check_settled(scene *s, zm_view *view) {
    zm_box camera = zm_camera_box(s->world);
    frame first = draw_frame(view, 0, 3);
    for (int i = 0; i < 90; i++) {
        tick(s, 0);
        zm_view_observe(view);
    }
    frame later = draw_frame(view, 1, 3);
    zm_box settled = zm_camera_box(s->world);
    assert_memory_equal(&camera, &settled, sizeof camera);
    assert_memory_equal(&first, &later, sizeof first);
}

TEST(a_start_a_teleport_and_a_respawn_cut_to_the_settled_view) {
    scene s = open_field("player.respawn_time=0.1", 0);
    zm_view *view = present(zm_view_create(s.world));
    check_settled(&s, view);
    for (int x = 30; x < 1900; x += 931) {
        hold(&s, RIGHT, 40);
        s.player->velocity.x = 0;
        zm_view_observe(view);
        zm_body_teleport(s.world, s.player, (zm_point){x, 306});
        tick(&s, 0);
        zm_view_observe(view);
        check_settled(&s, view);
    }
    zm_entity_kill(s.world, s.player);
    while (!happened(&s, "respawn")) {
        tick(&s, 0);
        zm_view_observe(view);
    }
    assert_int_equal(zm_camera_box(s.world).x, 400 - 192);
    check_settled(&s, view);
    zm_view_destroy(view);
    close_scene(&s);
}

TEST(small_moves_and_jumps_stay_within_the_margins) {
    scene s = open_field("", 0);
    zm_box start = zm_camera_box(s.world);
    hold(&s, RIGHT, 4);
    hold(&s, JUMP, 60);
    assert_int_equal(zm_camera_box(s.world).x, start.x);
    assert_int_equal(zm_camera_box(s.world).y, start.y);
    close_scene(&s);
}

TEST(it_looks_ahead_peeks_and_keeps_inside_the_map) {
    scene s = open_field("", 0);
    hold(&s, RIGHT, 120);
    assert_between(s.player->box.x - zm_camera_box(s.world).x, 150, 170);
    hold(&s, 0, 120);
    int32_t resting = zm_camera_box(s.world).y;
    for (int i = 0; i < 120; i++)
        zm_world_step(s.world, &(zm_input){.aim_y = 127}, 1);
    assert_int_equal(zm_camera_box(s.world).y, resting + 64);
    for (int i = 0; i < 400; i++, tick(&s, LEFT))
        assert_between(zm_camera_box(s.world).x, 0, 1000);
    assert_int_equal(zm_camera_box(s.world).x, 0);
    close_scene(&s);
}

TEST(the_fastest_fall_stays_in_view) {
    scene s = open_field("player.gravity=100000 player.max_fall_speed=6000", 0);
    zm_body_teleport(s.world, s.player, (zm_point){400, 0});
    for (int i = 0; i < 20; i++) {
        tick(&s, 0);
        assert_true(zm_box_overlaps(zm_camera_box(s.world), s.player->box));
    }
    close_scene(&s);
}

TEST(a_shake_moves_the_picture_and_dies_away) {
    for (int strength = 0; strength < 2; strength++) {
        scene s = open_field(strength ? "" : "camera.shake=0", 0);
        zm_view *view = present(zm_view_create(s.world));
        frame still = draw_frame(view, 1, 1);
        zm_camera_shake(s.world, 6, 0.5f);
        int32_t furthest = 0;
        for (int i = 0; i < 31; i++) {
            tick(&s, 0);
            zm_view_observe(view);
            furthest = zm_max(furthest, abs(draw_frame(view, 1, 1).player - still.player));
        }
        assert_between(furthest, 3 * strength, 6 * strength);
        assert_int_equal(draw_frame(view, 1, 1).player, still.player);
        zm_view_destroy(view);
        close_scene(&s);
    }
}

enum { TICKS = 420, STEADY_TICK = 240 };

static void play_at(double rate, const zm_replay *replay, uint64_t *hashes) {
    scene s = open_field("", 0);
    zm_view *view = present(zm_view_create(s.world));
    zm_clock clock = {0};
    zm_random noise = {1};
    frame last = {0};
    for (double late = 0; zm_world_tick(s.world) < TICKS;) {
        // Each frame starts up to 0.4 ms off its refresh, and the display states a whole rate.
        double next_late = zm_random_float(&noise, -0.0004f, 0.0004f);
        for (int n = zm_clock_advance(&clock, 1 / rate + next_late - late, round(rate)); n > 0;
             n--) {
            zm_input input = zm_replay_input(replay, zm_world_tick(s.world) + 1);
            zm_world_step(s.world, &input, 1);
            zm_view_observe(view);
            hashes[zm_world_tick(s.world)] = zm_world_hash(s.world);
        }
        late = next_late;
        frame now = draw_frame(view, zm_clock_alpha(&clock), 5);
        if (zm_world_tick(s.world) > STEADY_TICK) {
            assert_between(scrolled(last, now, 5), floor(140 * 5 / rate - 0.05),
                           ceil(140 * 5 / rate + 0.05));
            assert_int_equal(now.player, last.player);
        }
        last = now;
    }
    zm_view_destroy(view);
    close_scene(&s);
}

TEST(every_frame_rate_gives_the_same_ticks_and_even_motion) {
    static const double rates[] = {60, 30, 59.94, 120, 144, 240};
    zm_replay *replay =
        present(zm_replay_parse("20 left\n15 jump\n30 right jump\n900 right\n", NULL));
    uint64_t expected[TICKS + 9] = {0};
    for (int i = 0; i < ZM_COUNT(rates); i++) {
        uint64_t hashes[TICKS + 9] = {0};
        play_at(rates[i], replay, i ? hashes : expected);
        assert_true(i == 0 || memcmp(hashes, expected, TICKS * sizeof *hashes) == 0);
    }
    zm_replay_destroy(replay);
}

TEST(the_clock_keeps_time_and_does_not_race_after_a_stall) {
    zm_clock clock = {0};
    int ticks = 0;
    for (int i = 0; i < 59940; i++)
        ticks += zm_clock_advance(&clock, 1 / 59.94, 59);
    assert_between(ticks, 59998, 60002);
    assert_between(zm_clock_advance(&clock, 30, 60), 1, 9);
}

TEST(a_tap_between_ticks_is_exactly_one_jump) {
    for (int ticks_a_frame = 0; ticks_a_frame <= 3; ticks_a_frame++) {
        scene s = open_field("", 0);
        zm_latch latch = {0};
        zm_latch_set(&latch, JUMP);
        zm_latch_set(&latch, 0);
        int jumps = 0;
        for (int frames = 0; frames < 90; frames++) {
            zm_latch_set(&latch, 0);
            for (int n = frames < 5 ? ticks_a_frame : 1; n > 0; n--) {
                tick(&s, zm_latch_take(&latch));
                jumps += happened(&s, "jump");
            }
        }
        assert_int_equal(jumps, 1);
        close_scene(&s);
    }
}

TEST(a_release_between_ticks_is_seen_too) {
    zm_latch latch = {0};
    zm_latch_set(&latch, JUMP);
    assert_int_equal(zm_latch_take(&latch), JUMP);
    for (int i = 0; i < 50; i++) {
        zm_latch_set(&latch, 0);
        zm_latch_set(&latch, JUMP);
    }
    assert_int_equal(zm_latch_take(&latch), 0);
    for (int i = 0; i < 6; i++)
        zm_latch_take(&latch);
    assert_int_equal(zm_latch_take(&latch), JUMP);
    assert_int_equal(zm_latch_take(&latch), JUMP);
}

int main(void) {
    RUN_TESTS(CASE(a_runner_holds_still_on_screen_and_scenery_never_steps_back),
              CASE(a_start_a_teleport_and_a_respawn_cut_to_the_settled_view),
              CASE(small_moves_and_jumps_stay_within_the_margins),
              CASE(it_looks_ahead_peeks_and_keeps_inside_the_map),
              CASE(the_fastest_fall_stays_in_view), CASE(a_shake_moves_the_picture_and_dies_away),
              CASE(every_frame_rate_gives_the_same_ticks_and_even_motion),
              CASE(the_clock_keeps_time_and_does_not_race_after_a_stall),
              CASE(a_tap_between_ticks_is_exactly_one_jump),
              CASE(a_release_between_ticks_is_seen_too));
}
