// Tiled's formats, judged by the pictures that they give.
#include <libdeflate.h>
#include <zstd.h>

#include "support/test.h"

#define MAP "<map orientation='orthogonal' tilewidth='4' tileheight='4' "
#define SHEET "tilewidth='4' tileheight='4'><image source='sheet.png'/>"
#define TILESET "<tileset firstgid='1' " SHEET "</tileset>"
#define JSON_MAP "{\"tilewidth\":4,\"tileheight\":4,\"width\":2,\"height\":1,"
#define ROW(cells) "<layer><data encoding='csv'>" cells "</data></layer>"

static zm_image *picture_of(const char *text) {
    write_coded_image("sheet.png", 16, 16);
    write_file("map.tmx", "%s", text);
    return rendered("map.tmx --set view.terrain_art=never");
}

// The map must show the sheet's second tile, then its fifth.
static void check_tiles_2_and_5(const char *text) {
    zm_image *picture = picture_of(text);
    assert_int_equal(picture->width, 8);
    assert_int_equal(pixel_of(picture, 1, 2), color_at(5, 2));
    assert_int_equal(pixel_of(picture, 7, 3), color_at(3, 7));
    zm_image_destroy(picture);
}

static void check_packed(const char *compression, const void *bytes, size_t size) {
    FILE *file = present(fopen("cells", "wb"));
    fwrite(bytes, 1, size, file);
    fclose(file);
    outcome text = shell("base64 -w 0 cells");
    char map[10000];
    sprintf(map,
            MAP "width='2' height='1'>" TILESET
                "<layer><data encoding='base64' compression='%s'>\n  %s\n</data></layer></map>",
            compression, text.out);
    check_tiles_2_and_5(map);
    sprintf(
        map,
        JSON_MAP
        "\"tilesets\":[{\"firstgid\":1,\"tilewidth\":4,\"tileheight\":4,\"image\":\"sheet.png\"}],"
        "\"layers\":[{\"type\":\"tilelayer\",\"encoding\":\"base64\",\"compression\":\"%s\","
        "\"data\":\"%s\"}]}",
        compression, text.out);
    check_tiles_2_and_5(map);
}

TEST(every_encoding_gives_the_same_cells) {
    check_tiles_2_and_5(MAP "width='2' height='1'>" TILESET ROW("\n2,\n5\n") "</map>");
    check_tiles_2_and_5(MAP "width='2' height='1'>" TILESET
                            "<layer><data><tile gid='2'/><tile gid='5'/></data></layer></map>");
    const uint8_t cells[] = {2, 0, 0, 0, 5, 0, 0, 0};
    uint8_t packed[128];
    struct libdeflate_compressor *packer = present(libdeflate_alloc_compressor(6));
    check_packed("", cells, sizeof cells);
    check_packed("zlib", packed,
                 libdeflate_zlib_compress(packer, cells, sizeof cells, packed, sizeof packed));
    check_packed("gzip", packed,
                 libdeflate_gzip_compress(packer, cells, sizeof cells, packed, sizeof packed));
    check_packed("zstd", packed, ZSTD_compress(packed, sizeof packed, cells, sizeof cells, 1));
    libdeflate_free_compressor(packer);
}

TEST(the_diagonal_flip_applies_before_the_other_two) {
    for (unsigned flips = 0; flips < 8; flips++) {
        char map[512];
        sprintf(map, MAP "width='1' height='1'>" TILESET ROW("%u") "</map>", flips << 29 | 1);
        zm_image *picture = picture_of(map);
        for (int i = 0; i < 16; i++) {
            int x = flips & 4 ? 3 - i % 4 : i % 4;
            int y = flips & 2 ? 3 - i / 4 : i / 4;
            assert_int_equal(pixel_of(picture, i % 4, i / 4),
                             flips & 1 ? color_at(y, x) : color_at(x, y));
        }
        zm_image_destroy(picture);
    }
}

TEST(tilesets_of_either_format_name_images_from_their_own_folder) {
    assert_int_equal(shell("mkdir -p sets/art").status, 0);
    write_coded_image("sets/art/deep.png", 16, 16);
    write_file("sets/a.tsx",
               "<tileset tilewidth='4' tileheight='4'><image source='art/deep.png'/></tileset>");
    write_file(
        "sets/b.tsj",
        "{\"type\":\"tileset\",\"tilewidth\":4,\"tileheight\":4,\"image\":\"art\\/deep.png\"}");
    check_tiles_2_and_5(MAP "width='2' height='1'><tileset firstgid='11' source='sets/b.tsj'/>" ROW(
        "12,15") "</map>");
    check_tiles_2_and_5(JSON_MAP
                        "\"tilesets\":[{\"firstgid\":1,\"source\":\"sets/"
                        "a.tsx\"}],\"layers\":[{\"type\":\"tilelayer\",\"data\":[2, 5]}]}");
}

TEST(chunks_may_be_negative) {
    zm_image *picture =
        picture_of(MAP "infinite='1'>" TILESET "<layer><data encoding='csv'><chunk x='-17' y='-1' "
                       "width='2' height='1'>2,5</chunk></data></layer></map>");
    assert_int_equal(picture->width, 32 * 4);
    assert_int_equal(picture->height, 16 * 4);
    assert_int_equal(pixel_of(picture, 15 * 4, 15 * 4), color_at(4, 0));
    assert_int_equal(pixel_of(picture, 16 * 4, 15 * 4), color_at(0, 4));
    zm_image_destroy(picture);
}

TEST(image_collections_have_gaps_and_sub_rectangles) {
    check_tiles_2_and_5(
        MAP "width='2' height='1'><tileset firstgid='1' tilecount='2'>"
            "<tile id='900' x='0' y='4' width='4' height='4'><image source='sheet.png'/></tile>"
            "<tile id='7' x='4' y='0' width='4' height='4'><image "
            "source='sheet.png'/></tile></tileset>" ROW("8,901") "</map>");
}

TEST(a_templates_tile_belongs_to_its_own_tileset) {
    write_file("own.tsx", "<tileset " SHEET "</tileset>");
    write_file("thing.tx", "<template><tileset firstgid='1' source='own.tsx'/><object gid='2' "
                           "width='4' height='4'/></template>");
    check_tiles_2_and_5(MAP "width='2' height='1'><tileset firstgid='1' margin='1' " SHEET
                            "</tileset><tileset firstgid='101' source='own.tsx'/>"
                            "<objectgroup><object template='thing.tx' x='0' y='4'/><object "
                            "template='thing.tx' gid='105' x='4' y='4'/></objectgroup></map>");
}

TEST(margins_spacing_offsets_and_colour_keys_apply) {
    zm_image *picture = picture_of(
        MAP "width='2' height='2'><tileset firstgid='1' margin='1' spacing='2' tilewidth='4' "
            "tileheight='4'>"
            "<tileoffset x='1' y='2'/><image source='sheet.png' trans='080180'/></tileset>" ROW(
                "2,0,0,0") "</map>");
    assert_int_equal(pixel_of(picture, 0, 2), 0);
    assert_int_equal(pixel_of(picture, 1, 2), color_at(7, 1));
    assert_int_equal(pixel_of(picture, 2, 2), 0);
    assert_int_equal(pixel_of(picture, 4, 5), color_at(10, 4));
    zm_image_destroy(picture);
}

TEST(groups_pass_on_offset_tint_opacity_and_visibility) {
    zm_image *picture = picture_of(
        MAP "width='1' height='1'>" TILESET
            "<group offsetx='2' tintcolor='#0000ff'><group offsetx='1' opacity='0.5'>" ROW(
                "16") "</group></group>"
                      "<group visible='0'>" ROW("1") "</group></map>");
    assert_int_equal(picture->width, 7);
    assert_int_equal(pixel_of(picture, 2, 0), 0);
    assert_int_equal(pixel_of(picture, 3, 0), 0x7f000040);
    zm_image_destroy(picture);
}

static zm_color color_in_play(int ticks, int x, int y) {
    assert_int_equal(
        shell("zenmai run map.tmx --ticks %d --screenshot shot.png --set view.hud=false", ticks)
            .status,
        0);
    zm_image *picture = present(zm_image_load("shot.png", NULL));
    zm_color color = pixel_of(picture, x, y);
    zm_image_destroy(picture);
    return color;
}

TEST(tiles_animate_in_play) {
    write_coded_image("sheet.png", 16, 16);
    write_file("map.tmx",
               MAP "infinite='1'><tileset firstgid='1' " SHEET
                   "<tile id='0'><animation><frame tileid='1' duration='100'/>"
                   "<frame tileid='2' duration='50'/></animation></tile></tileset><layer><data "
                   "encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>"
                   "<properties><property name='view.width' value='64'/><property "
                   "name='view.height' value='88'/></properties>"
                   "<objectgroup><object type='player' x='40' y='40'/></objectgroup></map>");
    static const int ticks[] = {5, 6, 8, 9};
    for (int i = 0; i < 4; i++)
        assert_int_equal(color_in_play(ticks[i], 0, 24), color_at(i == 1 || i == 2 ? 8 : 4, 0));
}

TEST(a_repeating_image_scrolls_by_its_parallax) {
    write_coded_image("wide.png", 200, 7);
    write_file("map.tmx",
               "<map tilewidth='16' tileheight='16' width='100' height='10' parallaxoriginx='192'>"
               "<imagelayer repeatx='1' repeaty='1' parallaxx='0.25'><image "
               "source='wide.png'/></imagelayer>"
               "<objectgroup><object type='player' x='1192' y='100'/></objectgroup></map>");
    assert_int_equal(color_in_play(0, 3, 15), color_at((1000 / 4 + 3) % 200, 1));
}

TEST(old_json_keys_properties_and_tiles_by_name) {
    write_coded_image("sheet.png", 16, 16);
    write_file("old.json", "{\"tilewidth\":16,\"tileheight\":16,\"width\":1,\"height\":3,"
                           "\"properties\":{\"player.hp\":7},"
                           "\"tilesets\":[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,"
                           "\"image\":\"sheet.png\",\"tiles\":{\"0\":{\"type\":\"solid\"}}}],"
                           "\"layers\":[{\"type\":\"tilelayer\",\"data\":[0,0,1]}]}");
    outcome run = shell("zenmai run old.json --ticks 30 --trace - | tail -n 1");
    assert_contains(run.out, "\"y\":18,");
    assert_contains(run.out, "\"hp\":7");
}

TEST(properties_keep_their_types) {
    write_file("map.tmx",
               MAP "width='1' height='1'><properties><property name='n' type='int' "
                   "value='3'/><property name='poem'>a\nb</property>"
                   "<property name='box' type='class'><properties><property name='on' type='bool' "
                   "value='true'/></properties></property></properties></map>");
    write_file("map.tmj",
               JSON_MAP "\"layers\":[],\"properties\":[{\"name\":\"n\",\"type\":\"int\",\"value\":"
                        "3},{\"name\":\"poem\",\"value\":\"a\\nb\"},"
                        "{\"name\":\"box\",\"type\":\"class\",\"value\":{\"on\":true}}]}");
    for (int i = 0; i < 2; i++) {
        zm_level *level = present(zm_level_load(i ? "map.tmj" : "map.tmx", NULL));
        const zm_property *number = present(zm_level_property(level, "n"));
        assert_int_equal(number->type, ZM_PROPERTY_INT);
        assert_string_equal(number->text, "3");
        assert_string_equal(zm_level_property(level, "poem")->text, "a\nb");
        assert_string_equal(zm_level_property(level, "box.on")->text, "true");
        zm_level_destroy(level);
    }
}

int main(void) {
    RUN_TESTS(CASE(every_encoding_gives_the_same_cells),
              CASE(the_diagonal_flip_applies_before_the_other_two),
              CASE(tilesets_of_either_format_name_images_from_their_own_folder),
              CASE(chunks_may_be_negative), CASE(image_collections_have_gaps_and_sub_rectangles),
              CASE(a_templates_tile_belongs_to_its_own_tileset),
              CASE(margins_spacing_offsets_and_colour_keys_apply),
              CASE(groups_pass_on_offset_tint_opacity_and_visibility), CASE(tiles_animate_in_play),
              CASE(a_repeating_image_scrolls_by_its_parallax),
              CASE(old_json_keys_properties_and_tiles_by_name), CASE(properties_keep_their_types));
}
