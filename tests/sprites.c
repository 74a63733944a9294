// Sprite sheets, Aseprite's files, and reskinning.
#include "support/scene.h"

static void assert_plays(const zm_sheet *sheet, const char *animation, double seconds,
                         const char *frames) {
    for (int i = 0; frames[i]; i++)
        assert_int_equal(zm_sheet_frame_at(sheet, animation, i * seconds), frames[i] - '0');
}

static zm_color corner_of(const zm_sheet *sheet, int32_t frame) {
    zm_image *picture = present(zm_sheet_picture(sheet, frame));
    zm_color color = pixel_of(picture, 0, 0);
    zm_image_destroy(picture);
    return color;
}

TEST(a_sheet_is_cut_by_grid_or_region_into_named_animations) {
    write_coded_image("sheet.png", 33, 16);
    zm_sheet *sheet = present(zm_sheet_load("sheet.png", &(zm_sheet_def){8, 8}, NULL));
    assert_int_equal(zm_sheet_frame_count(sheet), 8);
    assert_plays(sheet, "anything", 0.1, "012301");
    static const char *const texts[][2] = {{"Walk", "4-6, 5 fps=20"},
                                           {"die", "3-1 once"},
                                           {"idle", "7"},
                                           {"jump", "5x3+10+9*2 fps=1"},
                                           {"walk shoot", "0 1"}};
    for (int i = 0; i < ZM_COUNT(texts); i++)
        assert_true(zm_sheet_define(sheet, texts[i][0], texts[i][1], (zm_origin){0}, NULL));
    assert_plays(sheet, "run", 0.05, "45654565");
    assert_plays(sheet, "dead", 0.1, "321111");
    assert_plays(sheet, "run_shoot", 0.1, "0101");
    assert_plays(sheet, "jump_shoot", 1, "8989");
    assert_plays(sheet, "land", 0.1, "77");
    assert_int_equal(corner_of(sheet, 5), color_at(8, 8));
    assert_int_equal(corner_of(sheet, 9), color_at(15, 9));
    zm_sheet_destroy(sheet);
}

#define FRAME(x)                                                                                   \
    "{\"frame\":{\"x\":" #x ",\"y\":0,\"w\":4,\"h\":4},\"spriteSourceSize\":{\"x\":0,\"y\":2},"    \
    "\"sourceSize\":{\"w\":8,\"h\":8},\"duration\":100}"
#define TAG(name, more) "{\"name\":\"" name "\",\"from\":0,\"to\":2,\"direction\":" more "}"
#define TAGS                                                                                       \
    "\"frameTags\":[" TAG("a", "\"reverse\"") "," TAG("b", "\"pingpong\"") "," TAG(                \
        "c", "\"pingpong_reverse\",\"repeat\":\"3\"") "," TAG("d",                                 \
                                                              "\"forward\",\"repeat\":\"2\"") "]"

TEST(aseprites_json_is_read_in_both_forms_and_finds_its_image) {
    write_coded_image("hero.png", 12, 4);
    static const char *const images[] = {"", "\"image\":\"hero.png\",",
                                         "\"image\":\"C:\\\\art\\\\hero.png\",",
                                         "\"image\":\"/home/me/old name.png\","};
    for (int i = 0; i < 8; i++) {
        write_file("hero.json", "\xef\xbb\xbf{\"frames\":%s,\r\n\"meta\":{%s" TAGS "}}",
                   i % 2 ? "[" FRAME(0) "," FRAME(4) "," FRAME(8) "]"
                         : "{\"z\":" FRAME(0) ",\"a\":" FRAME(4) ",\"m\":" FRAME(8) "}",
                   images[i / 2]);
        zm_sheet *sheet = present(zm_sheet_load("hero.json", NULL, NULL));
        assert_plays(sheet, "a", 0.1, "210210");
        assert_plays(sheet, "b", 0.1, "012101210");
        assert_plays(sheet, "c", 0.1, "210121000");
        assert_plays(sheet, "d", 0.1, "01201222");
        zm_image *picture = present(zm_sheet_picture(sheet, 1));
        assert_true(picture->width == 8 && pixel_of(picture, 0, 1) == 0 &&
                    pixel_of(picture, 1, 2) == color_at(5, 0));
        zm_image_destroy(picture);
        zm_sheet_destroy(sheet);
    }
}

typedef struct bytes {
    uint8_t data[1024];
    size_t size;
} bytes;

// Each digit of `widths` is the size in bytes of the next number.
static void put(bytes *out, const char *widths, ...) {
    va_list numbers;
    va_start(numbers, widths);
    for (; *widths; widths++) {
        uint64_t value = (uint64_t)va_arg(numbers, int);
        for (int i = 0; i < *widths - '0'; i++)
            out->data[out->size++] = (uint8_t)(value >> 8 * i);
    }
    va_end(numbers);
}

static void put_chunk(bytes *out, int kind, const bytes *chunk) {
    put(out, "42", (int)chunk->size + 6, kind);
    memcpy(out->data + out->size, chunk->data, chunk->size);
    out->size += chunk->size;
}

// Two pixels, indexed, with only the old palette chunk and 1 as the transparent index. The visible
// layer A is {0, 1} and the hidden layer B is {2, 2}.
static bytes tiny_aseprite(void) {
    bytes file = {{0}, 0};
    put(&file, "422222428", 0, 0xa5e0, 1, 2, 1, 8, 1, 100, 0);
    put(&file, "1", 1);
    file.size = 128;
    bytes chunks = {{0}, 0};
    bytes chunk = {{0}, 0};
    put(&chunk, "211333", 1, 0, 3, 0x0000ff, 0x00ff00, 0xff0000);
    put_chunk(&chunks, 0x0004, &chunk);
    for (int i = 0; i < 4; i++) {
        chunk.size = 0;
        if (i < 2)
            put(&chunk, "222421321", !i, 0, 0, 0, 0, 255, 0, 1, 'A' + i);
        else
            put(&chunk, "222127222", i - 2, 0, 0, 255, 0, 0, 2, 1, i == 2 ? 0x0100 : 0x0202);
        put_chunk(&chunks, i < 2 ? 0x2004 : 0x2005, &chunk);
    }
    put(&file, "42226", (int)chunks.size + 16, 0xf1fa, 5, 100, 0);
    memcpy(file.data + file.size, chunks.data, chunks.size);
    file.size += chunks.size;
    return file;
}

static void write_bytes(const char *path, const bytes *contents) {
    FILE *file = present(fopen(path, "wb"));
    fwrite(contents->data, 1, contents->size, file);
    fclose(file);
}

TEST(an_aseprite_file_is_a_sheet_with_layers_or_a_tilesets_image) {
    bytes file = tiny_aseprite();
    write_bytes("tiny.aseprite", &file);
    write_file("tiny.tmx",
               "<map width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' "
               "tilewidth='1' tileheight='1'><image source='tiny.aseprite'/></tileset><layer><data "
               "encoding='csv'>1,2</data></layer></map>");
    for (int i = 0; i < 2; i++) {
        zm_image *picture = rendered(i ? "tiny.tmx" : "tiny.aseprite");
        assert_true(pixel_of(picture, 0, 0) == 0xffff0000 && pixel_of(picture, 1, 0) == 0);
        zm_image_destroy(picture);
    }
    zm_sheet *sheet =
        present(zm_sheet_load("tiny.aseprite", &(zm_sheet_def){.layers = " b "}, NULL));
    assert_int_equal(corner_of(sheet, 0), 0xff0000ff);
    zm_sheet_destroy(sheet);
}

TEST(a_damaged_aseprite_file_loads_or_is_named) {
    zm_random random = {3};
    for (int i = 0; i < 1500; i++) {
        bytes file = tiny_aseprite();
        bool is_cut = i < (int)file.size;
        if (is_cut)
            file.size = (size_t)i;
        else
            file.data[i % 4 ? zm_random_int(&random, 128, (int32_t)file.size - 1)
                            : zm_random_int(&random, 12, 30)] = (uint8_t)zm_random_bits(&random);
        write_bytes("bad.aseprite", &file);
        zm_report report = {0};
        zm_sheet *sheet = zm_sheet_load("bad.aseprite", NULL, &report);
        assert_true(sheet ? !is_cut : strcmp(report.problems[0].origin.file, "bad.aseprite") == 0);
        zm_sheet_destroy(sheet);
        zm_report_clear(&report);
    }
}

static zm_color shown_at(const char *inputs, int x, int y) {
    outcome run = shell("printf '%s' | zenmai run . --stage scene --inputs - --screenshot shot.png "
                        "--set view.hud=no",
                        inputs);
    assert_string_equal(run.err, "");
    zm_image *picture = present(zm_image_load("shot.png", NULL));
    zm_color color = pixel_of(picture, x, y);
    zm_image_destroy(picture);
    return color;
}

TEST(anything_is_reskinned_by_naming_a_file_and_keeps_its_box) {
    write_coded_image("art.png", 120, 40);
    scene s = open_scene(
        (scene_def){"........\n........\n........\n......^.\n########\n",
                    {40, 64},
                    THINGS({"coin",
                            "",
                            {80, 0, 16, 16},
                            "sprite=art.png frame_width=16 frame_height=16 animation=3"})});
    close_scene(&s);
    write_file("game.ini",
               "[stages]\na = scene.tmx\n[player]\nsprite = art.png\nframe_width = 40\nrun_speed = "
               "1\nanimation.idle = 1\nanimation.walk = 2\nanimation.walk_shoot = 0\n"
               "[spikes]\nsprite = art.png\nanimation.idle = 16x16+50+7\n");
    assert_int_equal(shown_at("1", 20, 24), color_at(40, 0));
    assert_int_equal(shown_at("1 left", 20, 24), color_at(119, 0));
    assert_int_equal(shown_at("1 right shoot\\n11 right", 21, 25), color_at(1, 1));
    assert_int_equal(shown_at("1", 80, 0), color_at(48, 0));
    assert_int_equal(shown_at("1", 97, 50), color_at(51, 9));
    assert_contains(shell("zenmai run . --stage a --ticks 1 --trace -").out,
                    "\"x\":34,\"y\":50,\"w\":12,\"h\":14");
}

#define SLICE(name, box) "{\"name\":\"" name "\",\"keys\":[{\"frame\":0,\"bounds\":{" box "}}]}"

TEST(slices_are_anchors_and_boxes) {
    write_coded_image("knight.png", 64, 32);
    write_file(
        "knight.json",
        "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":64,\"h\":32}}],\"meta\":{\"slices\":"
        "[" SLICE("Anchor", "\"x\":9,\"y\":29,\"w\":2,\"h\":2") "," SLICE(
            "muzzle",
            "\"x\":"
            "29,"
            "\"y\":"
            "4,"
            "\"w\":"
            "2,"
            "\"h\":"
            "2") "," SLICE("hitbox",
                           "\"x\":56,\"y\":20,\"w\":8,\"h\":8") "," SLICE("hurt box",
                                                                          "\"x\":0,\"y\":0,\"w\":"
                                                                          "20,\"h\":10") "]}}");
    for (int variant = 0; variant < 6; variant += 3) {
        scene s = open_scene(
            (scene_def){hall(12, 6),
                        {60, 80},
                        "player.sprite=knight.json walker.speed=0",
                        .variant = variant,
                        THINGS({"walker", "near", {80, 80}}, {"walker", "far", {110, 80}})});
        tick(&s, ZM_BUTTON_ATTACK | ZM_BUTTON_SHOOT);
        assert_true(named(&s, "near")->hp == 1 && named(&s, "far")->hp == 0);
        const zm_entity *shot = present(zm_entity_next(s.world, &zm_shot_type, NULL));
        assert_true(left_of(&s, shot) == 77 && shot->box.y == 52);
        for (int high = 0; high < 2; high++) {
            zm_hitbox hitbox = {{.damage = 1}, ZM_LAYER_PLAYERS};
            zm_hitbox_open(s.world, &hitbox, 1);
            assert_int_equal(
                zm_hitbox_strike(s.world, &hitbox, (zm_box){0, high ? 50 : 70, 192, 4}), high);
        }
        close_scene(&s);
    }
}

TEST(a_mistake_in_a_sprite_is_named) {
    static const char *const cases[][2] = {
        {"sprite = gone.png", "game.ini:4: error: the sprite is missing"},
        {"sprite = art.png\nframe_width = 40\nanimation.run = 1-3",
         "game.ini:6: error: the animation \"run\" has the frame 3, but"},
        {"sprite = art.png\nanimation.run = 40x40+100+0",
         "the region 40x40+100+0, which is outside"},
        {"sprite = art.png\nframe_width = 400",
         "art.png: error: the image is 120x40, and holds no frames of 400x40"},
        {"sprite = art.png\nanimation.run = 0 fps=0", "fps=0, which must be a number above 0"},
        {"animation = runn",
         "error: unknown animation \"runn\" in \"the built-in art\"; the nearest is \"run\""},
        {"sprite = art.png\nanimation.jmup = 0\nanimation.idle = 0",
         "game.ini:5: warning: unknown animation \"jmup\": the player never plays it; the nearest "
         "is \"jump\""},
        {"sprite = wide.json",
         "wide.json:2: error: frame 0 \"big\" is 200x4 at 0,0, which is outside the 120x40 sheet"},
        {"sprite = tiny.aseprite\nsprite_layers = A, hat",
         "tiny.aseprite: error: there is no layer \"hat\""},
        {"sprite = text.aseprite", "text.aseprite: error: this is not an Aseprite file"},
    };
    scene s = open_scene((scene_def){hall(4, 4), {8, 48}});
    close_scene(&s);
    write_coded_image("art.png", 120, 40);
    bytes tiny = tiny_aseprite();
    write_bytes("tiny.aseprite", &tiny);
    write_file("text.aseprite", "hello, world");
    write_file("wide.json", "{\"meta\":{\"image\":\"art.png\"},\"frames\":{\n\"big\":{\"frame\":{"
                            "\"x\":0,\"y\":0,\"w\":200,\"h\":4}}}}");
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        write_file("game.ini", "[stages]\na = scene.tmx\n[player]\n%s\n", cases[i][0]);
        outcome check = shell("zenmai check .");
        assert_contains(check.err, cases[i][1]);
        assert_int_equal(check.status, strstr(cases[i][1], "warning") == NULL);
    }
    assert_string_equal(
        shell("for f in tiny.aseprite text.aseprite wide.json; do zenmai check $f; echo $?; done")
            .out,
        "0\n1\n1\n");
}

int main(void) {
    RUN_TESTS(CASE(a_sheet_is_cut_by_grid_or_region_into_named_animations),
              CASE(aseprites_json_is_read_in_both_forms_and_finds_its_image),
              CASE(an_aseprite_file_is_a_sheet_with_layers_or_a_tilesets_image),
              CASE(a_damaged_aseprite_file_loads_or_is_named),
              CASE(anything_is_reskinned_by_naming_a_file_and_keeps_its_box),
              CASE(slices_are_anchors_and_boxes), CASE(a_mistake_in_a_sprite_is_named));
}
