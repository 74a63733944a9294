// Random inputs through random terrain.
#include "support/scene.h"

enum { WIDTH = 24, HEIGHT = 14, ROWS_SIZE = (WIDTH + 1) * HEIGHT + 1, TICKS = 1500 };

static void draw_terrain(zm_random *random, const char *symbols, char rows[ROWS_SIZE]) {
    int density = zm_random_int(random, 10, 45);
    for (int i = 0; i < ROWS_SIZE - 1; i++) {
        zm_point cell = {i % (WIDTH + 1), i / (WIDTH + 1)};
        bool filled =
            zm_random_int(random, 0, 99) < density && abs(cell.x - 12) + abs(cell.y - 6) > 2;
        rows[i] =
            (char)(filled ? symbols[zm_random_int(random, 0, (int)strlen(symbols) - 1)] : '.');
        if (cell.y == HEIGHT - 1 && cell.x % 11 != 5)
            rows[i] = '#';
        if (cell.x == WIDTH)
            rows[i] = '\n';
    }
    rows[ROWS_SIZE - 1] = '\0';
}

static void draw_shapes(zm_random *random, char *objects) {
    static const char *const classes[] = {"solid", "solid", "one_way", "ladder"};
    for (int i = 0; i < 12; i++) {
        const char *class_name = classes[zm_random_int(random, 0, 3)];
        float x = zm_random_float(random, 0, 120) + (float)(i % 2 * 260);
        float y = zm_random_float(random, 0, 220);
        objects +=
            sprintf(objects, "<object type='%s' x='%g' y='%g' width='40' height='9' rotation='%d'>",
                    class_name, x, y, i * 37);
        objects += sprintf(
            objects, "%s",
            (const char *[]){"<polygon points='", "<polyline points='", "<ellipse a='"}[i % 3]);
        for (int p = zm_random_int(random, 3, 7); p > 0; p--) {
            objects += sprintf(objects, "%g,", zm_random_float(random, -30, 30));
            objects += sprintf(objects, "%g ", zm_random_float(random, -30, 30));
        }
        objects += sprintf(objects, "'/></object>");
    }
}

static uint32_t next_buttons(zm_random *random, uint32_t held) {
    static const uint32_t choices[] = {LEFT, RIGHT, LEFT | JUMP, RIGHT | JUMP, JUMP,
                                       UP,   DOWN,  DOWN | JUMP, UP | RIGHT,   0};
    return zm_random_int(random, 0, 9) ? held
                                       : choices[zm_random_int(random, 0, ZM_COUNT(choices) - 1)];
}

static void draw_settings(zm_random *random, char *settings) {
    int speed = zm_random_int(random, 0, 3) ? 140 : zm_random_int(random, 20, 6000);
    int width = 2 * zm_random_int(random, 1, 10);
    int height = zm_random_int(random, 2, 24);
    sprintf(settings,
            "player.run_speed=%d player.max_fall_speed=%d player.width=%d player.height=%d "
            "world.max_slope=%d",
            speed, 2 * speed, width, height, zm_random_int(random, 45, 80));
}

TEST(a_body_is_never_inside_a_solid_and_every_tick_repeats) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        zm_random random = {seed};
        char rows[ROWS_SIZE];
        char objects[4096];
        char settings[256];
        draw_terrain(&random, "###/`abst7_-rl<>vH^oC", rows);
        draw_shapes(&random, objects);
        draw_settings(&random, settings);
        scene s = open_scene(
            (scene_def){rows, {200, 112}, settings, objects, .variant = (int)(seed % VARIANTS)});
        scene twin = s;
        twin.world = present(zm_world_create(s.stage, 99));
        zm_snapshot snapshot = {0};
        uint32_t buttons = 0;
        for (int t = 0; t < TICKS; t++) {
            // The twin is left to drift, so that anything a snapshot misses will show.
            if (t % 50 == 0) {
                assert_true(zm_world_snapshot(s.world, &snapshot) &&
                            zm_world_restore(twin.world, &snapshot));
                twin.player = zm_world_player(twin.world, 0);
            }
            buttons = next_buttons(&random, buttons);
            tick(&s, buttons);
            tick(&twin, t % 50 < 40 ? buttons : buttons ^ RIGHT);
            assert_true(t % 50 >= 40 || zm_world_hash(s.world) == zm_world_hash(twin.world));
            assert_null(zm_world_overlap(s.world, s.player->box, ZM_SOLID, NULL).type);
        }
        zm_snapshot_free(&snapshot);
        zm_world_destroy(twin.world);
        close_scene(&s);
    }
}

TEST(tiles_polygons_bitmasks_and_mirrors_give_one_path) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        zm_random random = {seed};
        char rows[ROWS_SIZE];
        char settings[256];
        draw_terrain(&random, "###/`abst7_-rl<>vH^", rows);
        draw_settings(&random, settings);
        scene scenes[TERRAIN_KINDS * 2];
        for (int i = 0; i < ZM_COUNT(scenes); i++)
            scenes[i] = open_scene((scene_def){rows, {200, 112}, settings, .variant = i});
        uint32_t buttons = 0;
        for (int t = 0; t < TICKS; t++) {
            buttons = next_buttons(&random, buttons);
            for (int i = 0; i < ZM_COUNT(scenes); i++) {
                tick(&scenes[i], buttons);
                assert_int_equal(left_of(&scenes[i], scenes[i].player), scenes[0].player->box.x);
                assert_int_equal(scenes[i].player->box.y, scenes[0].player->box.y);
            }
        }
        for (int i = 0; i < ZM_COUNT(scenes); i++)
            close_scene(&scenes[i]);
    }
}

// A body that touches things always takes the full mover, and a plain one the short cut.
TEST(the_short_cut_moves_bodies_as_the_full_mover_does) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        zm_random random = {seed};
        char rows[ROWS_SIZE];
        draw_terrain(&random, seed % 2 ? "#" : "######/`ab_-r>H", rows);
        scene s = open_scene((scene_def){rows, {200, 112}});
        zm_box box = zm_box_standing((zm_point){200, 112}, 2 + (int)seed % 30, 2 + (int)seed % 23);
        zm_entity *plain = launch_probe(&s, box, (zm_vec){0, 0});
        zm_entity *full = launch_probe(&s, box, (zm_vec){0, 0});
        full->flags |= ZM_ENTITY_TOUCHES;
        zm_vec velocity = {0, 0};
        for (int t = 0; t < 4 * TICKS; t++) {
            if (t % 12 == 0) {
                float top = t % 60 ? 150 : 1500;
                velocity.x = t % 36 ? zm_random_float(&random, -top, top) : 0;
                velocity.y = zm_random_float(&random, -top, top) + (plain->box.y > 200 ? -top : 20);
            }
            plain->velocity = full->velocity = velocity;
            zm_body_move(s.world, plain);
            zm_body_move(s.world, full);
            assert_memory_equal(plain, full, offsetof(zm_entity, flags));
            assert_int_equal(plain->contacts, full->contacts);
        }
        close_scene(&s);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_body_is_never_inside_a_solid_and_every_tick_repeats),
              CASE(tiles_polygons_bitmasks_and_mirrors_give_one_path),
              CASE(the_short_cut_moves_bodies_as_the_full_mover_does));
}
