// Random gimmicks and enemies together, with random inputs, for a million ticks.
#include "support/scene.h"

enum { WIDTH = 24, HEIGHT = 14, WORLDS = 250, TICKS = 4000 };

static void draw_cells(zm_random *random, char *rows) {
    static const char symbols[] = "######/`ab7_--rl<>vH^~~i)(BBddc=$$$$JFF!DkLoC12345";
    int density = zm_random_int(random, 5, 30);
    for (int y = 0; y < HEIGHT; y++) {
        char *row = rows + y * (WIDTH + 1);
        for (int x = 0; x < WIDTH; x++) {
            bool filled = zm_random_int(random, 0, 99) < density && abs(x - 12) + abs(y - 6) > 2;
            row[x] =
                (char)(filled ? symbols[zm_random_int(random, 0, (int)sizeof symbols - 2)] : '.');
            row[x] = (char)(y == HEIGHT - 1 && x % 11 != 5 ? '#' : row[x]);
        }
        row[WIDTH] = '\n';
    }
    rows[HEIGHT * (WIDTH + 1)] = '\0';
    // A switch and a key for whatever doors and locks there are, a warp, and switch blocks.
    static const char *const fixtures[] = {".!k.S.....", "WwW.ppppp."};
    for (int i = 0; i < 2; i++)
        memcpy(rows + (8 + i) * (WIDTH + 1) + 7, fixtures[i], strlen(fixtures[i]));
}

static void draw_platforms(zm_random *random, char *objects) {
    static const char *const shapes[] = {
        "", "", "<ellipse/>", "<polygon points='0,0 20,14 40,0 40,24 0,24'/>",
        "<polygon points='0,0 6,0 6,20 18,20 18,0 24,0 24,26 0,26'/>"};
    static const int spins[] = {0, 0, 0, 20, -45, 400};
    for (int i = 0; i < 6; i++) {
        int n[10];
        for (int j = 0; j < ZM_COUNT(n); j++)
            n[j] = zm_random_int(random, 0, 9999);
        objects +=
            sprintf(objects,
                    "<object name='end%d' x='%d' y='%d'/><object type='moving_platform' x='%d' "
                    "y='%d' width='%d' height='%d'><properties>"
                    "<property name='to' value='end%d'/><property name='seconds' "
                    "value='%g'/><property name='one_way' value='%d'/>"
                    "<property name='rotate_speed' value='%d'/></properties>%s</object>",
                    i, n[0] % 384, n[1] % 240, n[2] % 384, n[3] % 224, 8 + n[4] % 70, 2 + n[5] % 30,
                    i, 0.3 + n[6] % 60 / 10.0, n[7] % 3 == 0, spins[n[8] % 6], shapes[n[9] % 5]);
    }
}

static void draw_settings(zm_random *random, int world, char *settings) {
    static const char *const moves[] = {"dash", "sprint", "wall_jump",  "crawl",
                                        "dive", "jet",    "head_break", "air_jumps"};
    static const char *const worlds[] = {"world.mode=top_down",
                                         "world.mode=grid",
                                         "world.mode=grid grid.gravity=1",
                                         "camera.scroll_x=9 view.width=200",
                                         "crate.bounce=0.8",
                                         "switch.mode=hold",
                                         "switch.mode=timed",
                                         ""};
    settings += sprintf(settings, "player.respawn_time=0.1 %s", worlds[world % ZM_COUNT(worlds)]);
    for (int i = 0; i < ZM_COUNT(moves); i++)
        settings += sprintf(settings, " player.%s=%d", moves[i], zm_random_int(random, 0, 1));
}

static void check_bodies(const scene *s, int world) {
    for (const zm_entity *e = zm_entity_next(s->world, NULL, NULL); e;
         e = zm_entity_next(s->world, NULL, e)) {
        zm_hit hit =
            e->surface & ZM_BODY ? zm_world_overlap(s->world, e->box, ZM_SOLID, e) : (zm_hit){0};
        if (hit.type)
            fail_msg("world %d, tick %u: a %s in state %d is inside a %s", world,
                     zm_world_tick(s->world), zm_entity_type(s->world, e)->name, e->state,
                     hit.type->name);
    }
}

TEST(no_living_body_is_ever_inside_a_solid_and_every_tick_repeats) {
    static const uint32_t buttons[] = {
        LEFT,           RIGHT, UP, DOWN, JUMP, JUMP, DASH, USE, ZM_BUTTON_SPRINT, ZM_BUTTON_ATTACK,
        ZM_BUTTON_SHOOT};
    zm_snapshot snapshot = {0};
    for (int world = 0; world < WORLDS; world++) {
        zm_random random = {(uint64_t)world};
        char rows[(WIDTH + 1) * HEIGHT + 1];
        char objects[4096];
        char settings[512];
        draw_cells(&random, rows);
        draw_platforms(&random, objects);
        draw_settings(&random, world, settings);
        scene s = open_scene(
            (scene_def){rows, {200, 112}, settings, objects, .variant = world % VARIANTS});
        zm_world *twin = present(zm_world_create(s.stage, 1));
        zm_input input = {0};
        for (int t = 0; t < TICKS; t++) {
            if (t % 4 == 0)
                input.buttons =
                    (input.buttons & ~(uint32_t)UNDO) ^
                    (t % 400 ? buttons[zm_random_int(&random, 0, ZM_COUNT(buttons) - 1)] : UNDO);
            if (t % 200 == 0)
                assert_true(zm_world_snapshot(s.world, &snapshot) &&
                            zm_world_restore(twin, &snapshot));
            zm_world_step(s.world, &input, 1);
            check_bodies(&s, world);
            if (t % 200 < 30)
                zm_world_step(twin, &input, 1);
            assert_true(t % 200 != 29 || zm_world_hash(twin) == zm_world_hash(s.world));
        }
        zm_world_destroy(twin);
        close_scene(&s);
        if (world % 10 == 0)
            assert_int_equal(
                shell("printf '50 right jump dash\\n50 left use\\n' | zenmai run scene.tmx "
                      "--inputs - --check-rollback --screenshot a.png $(printf ' --set %%s' %s)",
                      settings)
                    .status,
                0);
    }
    zm_snapshot_free(&snapshot);
}

int main(void) {
    RUN_TESTS(CASE(no_living_body_is_ever_inside_a_solid_and_every_tick_repeats));
}
