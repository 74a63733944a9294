// Terrain that changes during play.
#include "support/scene.h"

enum { SIDE = 96 };

static zm_image *picture_of(const zm_world *world) {
    zm_view *view = present(zm_view_create(world));
    zm_image *picture = present(zm_view_render_map(view, true, NULL));
    zm_view_destroy(view);
    return picture;
}

static void apply(bool *model, zm_box box, bool solid, zm_box spared) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        zm_point pixel = {i % SIDE, i / SIDE};
        if (zm_box_contains(box, pixel) && !zm_box_contains(spared, pixel))
            model[i] = solid;
    }
}

static void check_against(const scene *s, const bool *model, zm_random *random) {
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_int_equal(is_solid_at(s, i % SIDE, i / SIDE), model[i]);
    for (int i = 0; i < 100; i++) {
        zm_box box = {zm_random_int(random, 20, 70), zm_random_int(random, 20, 70), 1 + i % 5,
                      1 + i % 3};
        zm_direction way = (zm_direction)(i % 4);
        int32_t open = 0;
        while (open < 20 &&
               !zm_world_overlap(s->world, zm_box_beside(box, way, open + 1), ZM_SOLID, NULL).type)
            open++;
        assert_int_equal(zm_world_sweep(s->world, box, way, 20, ZM_SOLID, NULL), open);
    }
}

TEST(carving_and_filling_match_a_plain_bitmap_and_rewind) {
    for (int unit = 8; unit <= 128; unit *= 4) {
        char settings[64];
        sprintf(settings, "world.unit=%d player.width=12 player.height=14", unit);
        scene s = open_scene(
            (scene_def){"......\n......\n.dddd.\n.dddd.\n.dddd.\n......\n", {40, 32}, settings});
        zm_random random = {(uint64_t)unit};
        static bool model[SIDE * SIDE];
        static bool earlier[SIDE * SIDE];
        zm_snapshot snapshot = {0};
        memset(model, 0, sizeof model);
        apply(model, (zm_box){16, 32, 64, 48}, true, (zm_box){0});
        for (int i = 0; i < 40; i++) {
            zm_box box = {zm_random_int(&random, 0, 70), zm_random_int(&random, 0, 70),
                          zm_random_int(&random, 1, 25), zm_random_int(&random, 1, 25)};
            (void)(i % 3 ? zm_world_carve(s.world, (zm_brush){box}, ZM_DIGGABLE)
                         : zm_world_fill(s.world, (zm_brush){box}));
            apply(model, box, i % 3 == 0, s.player->box);
            check_against(&s, model, &random);
            if (i == 10) {
                assert_true(zm_world_snapshot(s.world, &snapshot));
                memcpy(earlier, model, sizeof model);
            }
        }
        zm_world_restore(s.world, &snapshot);
        check_against(&s, earlier, &random);
        zm_snapshot_free(&snapshot);
        close_scene(&s);
    }
}

TEST(a_round_brush_takes_a_disc_of_diggable_ground_alone) {
    scene s = open_scene((scene_def){"....\ndd#B\ndd#B\n", {8, 16}});
    assert_between(zm_world_carve(s.world, (zm_brush){{0, 20, 20, 20}, true}, ZM_DIGGABLE), 305,
                   325);
    assert_true(is_solid_at(&s, 0, 20) && !is_solid_at(&s, 10, 20));
    zm_world_carve(s.world, (zm_brush){{0, 0, 64, 48}}, ZM_DIGGABLE);
    assert_true(!is_solid_at(&s, 31, 47) && is_solid_at(&s, 32, 20) && is_solid_at(&s, 50, 20));
    close_scene(&s);
}

TEST(the_player_digs_a_tunnel_and_a_shaft) {
    EACH_VARIANT(variant) {
        scene s =
            open_scene((scene_def){"..ddddd...\n..ddddd...\n#######ddd\n#######ddd\n##########\n",
                                   {8, 32},
                                   .variant = variant});
        hold(&s, RIGHT, 40);
        assert_int_equal(left_of(&s, s.player), 20);
        hold(&s, RIGHT | USE, 120);
        assert_int_equal(left_of(&s, s.player), 148);
        assert_true(is_solid_at(&s, 70, 2));
        hold(&s, DOWN | USE, 90);
        assert_int_equal(feet_of(s.player), 64);
        close_scene(&s);
    }
}

typedef struct loaded {
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
} loaded;

static loaded load(const char *path) {
    loaded map = {present(zm_level_load(path, NULL))};
    map.stage = present(zm_stage_create(map.level, &(zm_stage_def){zm_kit_types()}, NULL));
    map.world = present(zm_world_create(map.stage, 0));
    return map;
}

static void unload(loaded map) {
    zm_world_destroy(map.world);
    zm_stage_destroy(map.stage);
    zm_level_destroy(map.level);
}

#define MAP                                                                                        \
    "<map width='3' height='2' tilewidth='16' tileheight='16'><objectgroup><object type='player' " \
    "x='8' y='-40'/></objectgroup>"

TEST(art_is_carved_with_the_ground) {
    write_coded_image("art.png", 48, 32);
    for (unsigned flips = 0; flips <= 8; flips++) {
        unsigned gid = flips << 29 | 1;
        if (flips == 8)
            write_file("art.tmx", MAP
                       "<imagelayer name='diggable'><image source='art.png'/></imagelayer></map>");
        else
            write_file("art.tmx",
                       MAP "<tileset firstgid='1' tilewidth='16' tileheight='16'><image "
                           "source='art.png'/></tileset><layer name='diggable'><data "
                           "encoding='csv'>%u,%u,%u,2,3,4</data></layer></map>",
                       gid, gid, gid);
        loaded map = load("art.tmx");
        zm_image *whole = picture_of(map.world);
        zm_world_carve(map.world, (zm_brush){{7, 3, 30, 21}, true}, ZM_DIGGABLE);
        zm_image *carved = picture_of(map.world);
        for (int i = 0; i < 48 * 32; i++)
            assert_int_equal(
                carved->pixels[i],
                zm_world_overlap(map.world, (zm_box){i % 48, i / 48, 1, 1}, ZM_SOLID, NULL).type
                    ? whole->pixels[i]
                    : 0);
        zm_image_destroy(whole);
        zm_image_destroy(carved);
        unload(map);
    }
}

TEST(the_neighbours_of_a_broken_tile_retile_by_the_wang_set) {
    write_coded_image("art.png", 64, 16);
    // A middle, an open left and an open right; in today's form, the old one, and JSON.
    write_file(
        "0.tsx",
        "<tileset tilewidth='16' tileheight='16'><image "
        "source='art.png'/><wangsets><wangset><wangtile tileid='0' wangid='0,0,1,0,0,0,1,0'/>"
        "<wangtile tileid='1' wangid='0,0,1,0,0,0,0,0'/><wangtile tileid='2' "
        "wangid='0,0,0,0,0,0,1,0'/></wangset></wangsets></tileset>");
    write_file("1.tsx",
               "<tileset tilewidth='16' tileheight='16'><image "
               "source='art.png'/><wangsets><wangset><wangtile tileid='0' wangid='0x1000100'/>"
               "<wangtile tileid='1' wangid='0x100'/><wangtile tileid='2' "
               "wangid='0x1000000'/></wangset></wangsets></tileset>");
    write_file("2.tsx", "{\"tilewidth\":16,\"tileheight\":16,\"image\":\"art.png\",\"wangsets\":[{"
                        "\"wangtiles\":[{\"tileid\":0,\"wangid\":[0,0,1,0,0,0,1,0]},"
                        "{\"tileid\":1,\"wangid\":[0,0,1,0,0,0,0,0]},{\"tileid\":2,\"wangid\":[0,0,"
                        "0,0,0,0,1,0]}]}]}");
    for (int i = 0; i < 3; i++) {
        write_file("wang.tmx",
                   MAP "<tileset firstgid='1' source='%d.tsx'/><layer name='breakable'><data "
                       "encoding='csv'>1,1,1,0,0,0</data></layer></map>",
                   i);
        loaded map = load("wang.tmx");
        assert_int_equal(zm_world_break(map.world, (zm_box){20, 5, 1, 1}), 1);
        zm_image *picture = picture_of(map.world);
        assert_int_equal(pixel_of(picture, 0, 0), color_at(32, 0));
        assert_int_equal(pixel_of(picture, 16, 0), 0);
        assert_int_equal(pixel_of(picture, 32, 0), color_at(16, 0));
        zm_image_destroy(picture);
        unload(map);
    }
}

int main(void) {
    RUN_TESTS(CASE(carving_and_filling_match_a_plain_bitmap_and_rewind),
              CASE(a_round_brush_takes_a_disc_of_diggable_ground_alone),
              CASE(the_player_digs_a_tunnel_and_a_shaft), CASE(art_is_carved_with_the_ground),
              CASE(the_neighbours_of_a_broken_tile_retile_by_the_wang_set));
}
