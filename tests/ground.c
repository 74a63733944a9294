// Floors, walls and slopes.
#include "support/scene.h"

static scene open_running(const char *rows, zm_point start, int variant, double pixels_a_tick) {
    char settings[128];
    snprintf(settings, sizeof settings, "player.run_speed=%g player.run_up_time=0",
             pixels_a_tick * 60);
    return open_scene((scene_def){rows, start, settings, .variant = variant});
}

static void run_on_the_ground(scene *s, uint32_t button, int32_t goal, int speed) {
    while (left_of(s, s->player) != goal) {
        int32_t before = left_of(s, s->player);
        tick(s, button);
        assert_true(zm_body_grounded(s->player));
        assert_int_equal(happened(s, "land"), 0);
        assert_int_equal(abs(left_of(s, s->player) - before), zm_min(speed, abs(goal - before)));
    }
}

TEST(slopes_are_run_up_and_down_without_leaving_them) {
    static const char *const hills[] = {
        "............\n......./####\n....../#####\n...../######\n..../#######\n############\n",
        "............\n........ab##\n......ab####\n....ab######\n..ab########\n############\n",
        "............\n.....s######\n.....t######\n....s#######\n....t#######\n############\n",
    };
    for (int hill = 0; hill < ZM_COUNT(hills); hill++) {
        EACH_VARIANT(variant) {
            for (int speed = 1; speed <= 6; speed++) {
                scene s = open_running(hills[hill], (zm_point){10, 80}, variant, speed);
                run_on_the_ground(&s, RIGHT, 180, speed);
                assert_int_equal(feet_of(s.player), 16);
                tick(&s, RIGHT);
                run_on_the_ground(&s, LEFT, 0, speed);
                assert_int_equal(feet_of(s.player), 80);
                close_scene(&s);
            }
        }
    }
}

TEST(a_slope_that_ends_in_a_drop_lets_the_body_go) {
    EACH_VARIANT(variant) {
        for (int speed = 1; speed <= 6; speed++) {
            scene s = open_running("........\n##`.....\n###`....\n####....\n########\n",
                                   (zm_point){10, 16}, variant, speed);
            while (zm_body_grounded(s.player))
                tick(&s, RIGHT);
            assert_between(feet_of(s.player), 46, 48);
            tick(&s, RIGHT);
            assert_between(feet_of(s.player), 46, 49);
            close_scene(&s);
        }
    }
}

static const zm_type block_type = {
    .name = "block", .placement = ZM_PLACE_AREA, .surface = ZM_SOLID};
static const zm_type *const block_types[] = {&block_type};

// A floor or wall of 200 cells: every third an entity, or else one long rectangle.
static scene open_blocks(bool wall, bool whole, int variant) {
    int width = wall ? 3 : 200;
    int height = wall ? 200 : 3;
    char rows[1024] = "";
    char objects[8192] = "";
    char *end = objects;
    for (int i = 0; i < (width + 1) * height; i++) {
        zm_point cell = {i % (width + 1), i / (width + 1)};
        bool filled = !whole && cell.x < width && (wall ? cell.x == 1 : cell.y == 2);
        bool is_entity = filled && (wall ? cell.y : cell.x) % 3 == 1;
        rows[i] = (char)(cell.x == width ? '\n' : ".#"[filled && !is_entity]);
        if (is_entity)
            end += sprintf(end, "<object type='block' x='%d' y='%d' width='16' height='16'/>",
                           (variant / TERRAIN_KINDS % 2 ? width - 1 - cell.x : cell.x) * TILE,
                           cell.y * TILE);
    }
    if (whole)
        strcpy(objects, wall ? "<object type='solid' x='16' width='16' height='3200'/>"
                             : "<object type='solid' y='32' width='3200' height='16'/>");
    return open_scene((scene_def){
        rows, {8, 32}, .objects = objects, .own_types = {block_types, 1}, .variant = variant});
}

TEST(flush_blocks_have_no_seams) {
    EACH_VARIANT(variant) {
        for (int wall = 0; wall < 2; wall++) {
            scene blocks = open_blocks(wall, false, variant);
            scene whole = open_blocks(wall, true, variant);
            for (int i = 0; i < (wall ? 580 : 1400); i++) {
                tick(&blocks, RIGHT);
                tick(&whole, RIGHT);
                assert_memory_equal(&blocks.player->box, &whole.player->box, sizeof(zm_box));
                assert_int_equal(blocks.player->contacts, whole.player->contacts);
            }
            assert_between(wall ? blocks.player->box.y : left_of(&blocks, blocks.player), 3000,
                           3188);
            close_scene(&blocks);
            close_scene(&whole);
        }
    }
}

TEST(landing_keeps_speed_and_height) {
    EACH_VARIANT(variant) {
        for (int offset = 0; offset < 16; offset++) {
            scene s = open_running(
                "................\n................\n................\n################\n",
                (zm_point){8 + offset, 16 + offset}, variant, 2);
            while (!happened(&s, "land"))
                tick(&s, RIGHT);
            for (int i = 0; i < 60; i++, tick(&s, RIGHT)) {
                assert_int_equal(feet_of(s.player), 48);
                assert_between(speed_of(&s, s.player), 120, 120);
            }
            close_scene(&s);
        }
    }
}

TEST(corner_to_corner_is_free_but_for_the_block) {
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){".....\n.....\n..#..\n.....\n.....\n", {40, 32}, .variant = variant});
        for (int i = 0; i < 18; i++) {
            zm_point way = {i % 3 - 1, i / 3 % 3 - 1};
            bool above = i < 9;
            zm_box box = {20, above ? 18 : 48, 12, 14};
            zm_entity *body = launch_probe(&s, box, (zm_vec){(float)way.x, (float)way.y});
            tick(&s, 0);
            assert_null(zm_world_overlap(s.world, body->box, ZM_SOLID, NULL).type);
            if (way.x != 1 || way.y != (above ? 1 : -1)) {
                assert_int_equal(left_of(&s, body), box.x + way.x);
                assert_int_equal(body->box.y, box.y + way.y);
            }
            zm_entity_remove(s.world, body);
        }
        close_scene(&s);
    }
}

// Sends a body from 20 px short of where it should stop, at each speed, and returns where it did.
static void check_stop(scene *s, zm_box rest, zm_point way) {
    for (int speed = 1; speed <= 200; speed += 1 + speed / 8) {
        zm_entity *body = launch_probe(s, zm_box_offset(rest, -20 * way.x, -20 * way.y),
                                       (zm_vec){(float)(way.x * speed), (float)(way.y * speed)});
        hold(s, 0, 21 / speed + 2);
        assert_int_equal(left_of(s, body), rest.x);
        assert_int_equal(body->box.y, rest.y);
        zm_entity_remove(s->world, body);
    }
}

TEST(nothing_is_tunnelled_through) {
    const char *rows =
        "....................\n....................\n....................\n..#.../...-.........\n"
        "....................\n....................\n....................\n....................\n";
    const char *lines =
        "<object type='solid' x='100' y='110'><polyline points='0,0 120,0'/></object>";
    EACH_VARIANT(variant) {
        scene s = open_scene(
            (scene_def){rows, {310, 20}, "player.max_fall_speed=0", lines, .variant = variant});
        for (int small = 0; small < 2; small++) {
            int w = small ? 2 : 12;
            int h = small ? 2 : 14;
            check_stop(&s, (zm_box){34, 48 - h, w, h}, (zm_point){0, 1});
            check_stop(&s, (zm_box){34, 64, w, h}, (zm_point){0, -1});
            check_stop(&s, (zm_box){32 - w, 64 - h, w, h}, (zm_point){1, 0});
            check_stop(&s, (zm_box){104 - w, 56 - h, w, h}, (zm_point){0, 1});
            check_stop(&s, (zm_box){162, 48 - h, w, h}, (zm_point){0, 1});
            check_stop(&s, (zm_box){190, 110 - h, w, h}, (zm_point){0, 1});
        }
        close_scene(&s);
    }
}

TEST(a_slanted_line_is_never_crossed) {
    const char *vee = "<object type='solid' x='0' y='0'><polyline points='0,10 37,130 90.5,151 "
                      "160,12.5'/></object>";
    char rows[128] = "";
    for (int i = 0; i < 10; i++)
        strcat(rows, "..........\n");
    scene s = open_scene((scene_def){rows, {80, 60}, .objects = vee});
    zm_random random = {7};
    for (int i = 0; i < 400; i++) {
        int size = i % 2 ? 2 : 12;
        zm_vec velocity = {zm_random_float(&random, -200, 200), zm_random_float(&random, 1, 200)};
        zm_entity *body = launch_probe(&s, (zm_box){70, 40, size, size}, velocity);
        hold(&s, 0, 3);
        assert_between(zm_world_sweep(s.world, body->box, ZM_DOWN, 999, ZM_SOLID, NULL), 0, 998);
        zm_entity_remove(s.world, body);
    }
    close_scene(&s);
}

TEST(a_thin_hazard_on_the_way_is_noticed) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){
            "................\n.....|..........\n################\n", {8, 32}, .variant = variant});
        for (int speed = 1; speed <= 200; speed += 1 + speed / 4) {
            zm_entity *body = launch_probe(&s, (zm_box){30, 30, 2, 2}, (zm_vec){(float)speed, 0});
            body->flags |= ZM_ENTITY_TOUCHES;
            hold(&s, 0, 70 / speed + 1);
            assert_between(body->hp, 990, 999);
            zm_entity_remove(s.world, body);
        }
        close_scene(&s);
    }
}

TEST(steep_ground_is_slid_down_and_cannot_be_climbed) {
    const char *rows = "......\n......\n......\n......\n......\n......\n......\n######\n";
    for (int run = 4; run <= 36; run += 4) {
        char cliff[128];
        sprintf(
            cliff,
            "<object type='solid' x='90' y='2'><polygon points='0,0 6,0 6,110 -%d,110'/></object>",
            run);
        scene s = open_scene((scene_def){rows, {82, 16}, .objects = cliff});
        hold(&s, RIGHT, 120);
        assert_between(feet_of(s.player), 108, 112);
        assert_true(zm_body_grounded(s.player));
        close_scene(&s);

        s = open_scene((scene_def){rows, {20, 112}, "world.max_slope=85", cliff});
        hold(&s, RIGHT, 120);
        assert_int_equal(feet_of(s.player) == 2, run >= 12);
        close_scene(&s);
    }
}

TEST(a_concave_polygon_holds_a_body_in_its_hollow) {
    const char *cup = "<object type='solid' x='8' y='8'><polygon points='0,0 8,0 8,40 56,40 56,0 "
                      "64,0 64,48 0,48'/></object>";
    scene s = open_scene((scene_def){".....\n.....\n.....\n.....\n", {40, 20}, .objects = cup});
    hold(&s, RIGHT, 60);
    assert_memory_equal(&s.player->box, (&(zm_box){52, 34, 12, 14}), sizeof(zm_box));
    close_scene(&s);
}

TEST(a_bump_is_walked_over_and_a_low_ceiling_slid_under) {
    EACH_VARIANT(variant) {
        scene s = open_running("........\n..__._..\n########\n", (zm_point){10, 32}, variant, 2);
        run_on_the_ground(&s, RIGHT, 116, 2);
        close_scene(&s);

        s = open_scene((scene_def){".7##\n..7#\n....\n####\n", {8, 48}, .variant = variant});
        zm_entity *body = launch_probe(&s, (zm_box){2, 2, 12, 14}, (zm_vec){2, 0});
        hold(&s, 0, 30);
        assert_int_equal(left_of(&s, body), 52);
        assert_int_equal(body->box.y, 32);
        close_scene(&s);
    }
}

int main(void) {
    RUN_TESTS(CASE(slopes_are_run_up_and_down_without_leaving_them),
              CASE(a_slope_that_ends_in_a_drop_lets_the_body_go), CASE(flush_blocks_have_no_seams),
              CASE(landing_keeps_speed_and_height),
              CASE(corner_to_corner_is_free_but_for_the_block), CASE(nothing_is_tunnelled_through),
              CASE(a_slanted_line_is_never_crossed), CASE(a_thin_hazard_on_the_way_is_noticed),
              CASE(steep_ground_is_slid_down_and_cannot_be_climbed),
              CASE(a_concave_polygon_holds_a_body_in_its_hollow),
              CASE(a_bump_is_walked_over_and_a_low_ceiling_slid_under));
}
