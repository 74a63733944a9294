// The rasteriser, text, sprites and particles.
#include <math.h>

#include "support/test.h"

static zm_image *noise(zm_random *random, int width, int height) {
    zm_image *image = present(zm_image_create(width, height));
    for (int i = 0; i < width * height; i++)
        image->pixels[i] = zm_color_premultiply(zm_random_bits(random) | (i % 3 ? 0 : 0xff000000u));
    return image;
}

static zm_color blended(zm_color source, zm_color target, zm_blend mode) {
    zm_color through = zm_color_multiply(target, (255 - (source >> 24)) * 0x01010101u);
    zm_color parts[3] = {source, mode == ZM_BLEND_ADD ? target : through, 0};
    if (mode == ZM_BLEND_MULTIPLY) {
        parts[0] = zm_color_multiply(source, target);
        parts[2] = zm_color_multiply(source, (255 - (target >> 24)) * 0x01010101u);
    }
    zm_color sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum |= (zm_color)zm_min(255, (int)((parts[0] >> shift & 255) + (parts[1] >> shift & 255) +
                                           (parts[2] >> shift & 255)))
               << shift;
    return sum;
}

// One pixel at a time, for quads on whole pixels that are enlarged by whole numbers.
static void draw_slowly(zm_image *target, const zm_quad *q) {
    bool diagonal = q->flips & ZM_FLIP_DIAGONAL;
    zm_point size = {diagonal ? q->source.h : q->source.w, diagonal ? q->source.w : q->source.h};
    for (int i = 0; i < target->width * target->height; i++) {
        zm_point at = {i % target->width - (int)q->x, i / target->width - (int)q->y};
        if (at.x < 0 || at.y < 0 || at.x >= (int)q->w || at.y >= (int)q->h)
            continue;
        int u = at.x * size.x / (int)q->w;
        int v = at.y * size.y / (int)q->h;
        u = q->flips & ZM_FLIP_X ? size.x - 1 - u : u;
        v = q->flips & ZM_FLIP_Y ? size.y - 1 - v : v;
        zm_color color = q->image ? pixel_of(q->image, q->source.x + (diagonal ? v : u),
                                             q->source.y + (diagonal ? u : v))
                                  : ZM_WHITE;
        target->pixels[i] = blended(zm_color_multiply(color, zm_color_premultiply(q->tint)),
                                    target->pixels[i], (zm_blend)q->blend);
    }
}

static zm_quad random_quad(zm_random *r, const zm_image *image) {
    zm_quad quad = zm_quad_of(zm_random_int(r, 0, 9) ? image : NULL, (zm_box){0}, 0, 0);
    quad.source.w = zm_random_int(r, 0, 1) ? 8 * zm_random_int(r, 1, 2) : zm_random_int(r, 1, 30);
    quad.source.h = zm_random_int(r, 1, 30);
    quad.source.x = zm_random_int(r, 0, 30 - quad.source.w);
    quad.source.y = zm_random_int(r, 0, 30 - quad.source.h);
    quad.flips = (uint8_t)zm_max(0, zm_random_int(r, -7, 7));
    quad.blend = (uint8_t)zm_max(0, zm_random_int(r, -3, 2));
    quad.tint = zm_random_int(r, 0, 2) ? ZM_WHITE : zm_random_bits(r);
    quad.x = (float)zm_random_int(r, -30, 50);
    quad.y = (float)zm_random_int(r, -30, 40);
    bool diagonal = quad.flips & ZM_FLIP_DIAGONAL;
    quad.w =
        (float)((diagonal ? quad.source.h : quad.source.w) * zm_max(1, zm_random_int(r, -4, 3)));
    quad.h =
        (float)((diagonal ? quad.source.w : quad.source.h) * zm_max(1, zm_random_int(r, -4, 3)));
    return quad;
}

static zm_image *render_on_noise(zm_draw_list *list, uint64_t seed, bool baseline, float scale) {
    zm_image *target = noise(&(zm_random){seed}, 45, 37);
    list->baseline_only = baseline;
    zm_draw_list_render(list, target, scale);
    return target;
}

TEST(every_instruction_set_draws_what_the_plain_formula_gives) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        zm_random random = {seed + 1000};
        zm_image *sheet = noise(&random, 30, 30);
        zm_image *expected = noise(&(zm_random){seed}, 45, 37);
        zm_draw_list list = {0};
        for (int i = 0; i < 4; i++) {
            zm_quad quad = random_quad(&random, sheet);
            for (int copies = seed % 10 ? 1 : 40; copies > 0; copies--, quad.x += 1) {
                zm_draw(&list, quad);
                draw_slowly(expected, &quad);
            }
        }
        for (int baseline = 0; baseline < 2; baseline++) {
            zm_image *target = render_on_noise(&list, seed, baseline, 1);
            assert_int_equal(image_difference(target, expected), 0);
            zm_image_destroy(target);
        }
        for (int i = 0; i < list.count; i++)
            list.quads[i].rotation = i % 2 ? zm_random_float(&random, -400, 400) : 0;
        zm_image *wide = render_on_noise(&list, seed, false, 1.3f);
        zm_image *narrow = render_on_noise(&list, seed, true, 1.3f);
        assert_int_equal(image_difference(wide, narrow), 0);
        zm_image_destroy(wide);
        zm_image_destroy(narrow);
        zm_image_destroy(expected);
        zm_image_destroy(sheet);
        zm_draw_list_free(&list);
    }
}

static zm_image *render_one(zm_quad quad) {
    zm_draw_list list = {0};
    zm_draw(&list, quad);
    zm_image *target = render_on_noise(&list, 1, false, 1);
    zm_draw_list_free(&list);
    return target;
}

static void check_alike(zm_quad a, zm_quad b) {
    zm_image *first = render_one(a);
    zm_image *second = render_one(b);
    assert_int_equal(image_difference(first, second), 0);
    zm_image_destroy(first);
    zm_image_destroy(second);
}

TEST(quarter_turns_are_flips_and_nonsense_draws_nothing) {
    zm_image *sheet = noise(&(zm_random){2}, 30, 30);
    const zm_quad plain = zm_quad_of(sheet, (zm_box){3, 4, 20, 20}, 5, -3);
    static const uint8_t flips[] = {ZM_FLIP_DIAGONAL | ZM_FLIP_X, ZM_FLIP_X | ZM_FLIP_Y,
                                    ZM_FLIP_DIAGONAL | ZM_FLIP_Y};
    for (int i = 0; i < 3; i++) {
        zm_quad turned = plain;
        zm_quad flipped = plain;
        turned.rotation = 90 * (float)(i + 1);
        flipped.flips = flips[i];
        check_alike(turned, flipped);
    }
    zm_quad bad[] = {plain, plain, plain, plain, plain};
    bad[0].x = NAN;
    bad[1].y = 1e30f;
    bad[2].w = -5;
    bad[3].source.x = 11;
    bad[4].source.h = INT32_MAX;
    for (int i = 0; i < ZM_COUNT(bad); i++)
        check_alike(bad[i], (zm_quad){0});
    zm_image_destroy(sheet);
}

static uint64_t fingerprint(zm_font *font, const char *text) {
    zm_draw_list list = {0};
    zm_image *target = present(zm_image_create(16, 16));
    zm_draw_text(&list, font, text, (zm_vec){0, 0}, zm_text_defaults());
    zm_draw_list_render(&list, target, 1);
    uint64_t sum = 0;
    for (int i = 0; i < 256; i++)
        sum = sum * 31 + (target->pixels[i] != 0);
    zm_image_destroy(target);
    zm_draw_list_free(&list);
    return sum;
}

TEST(the_font_has_latin_kana_and_kanji) {
    zm_font *font = present(zm_font_create());
    uint64_t missing = fingerprint(font, "😀");
    assert_true(missing != 0 && fingerprint(font, "\xff") == missing &&
                fingerprint(font, " ") == 0);
    static const char *const known[] = {"A", "g",  "é",  "€",  "あ", "ア",
                                        "ｱ", "発", "條", "。", "～", "〜"};
    for (int i = 0; i < ZM_COUNT(known); i++)
        assert_true(fingerprint(font, known[i]) != missing && fingerprint(font, known[i]) != 0);

    zm_text_style style = zm_text_defaults();
    assert_between(zm_text_size(font, "ぜんまい\r\nあ", style).x, 48, 48);
    assert_between(zm_text_size(font, "ぜんまい\r\nあ", style).y, 28, 28);
    style.wrap = 30;
    assert_between(zm_text_size(font, "ぜんまいじかけ", style).y, 56, 56);
    assert_between(zm_text_size(font, "wind it up", style).y, 28, 42);
    assert_between(zm_text_size(font, "unbreakableword", style).x, 20, 30);
    zm_font_destroy(font);
}

TEST(particles_fly_then_end) {
    zm_particles *particles = present(zm_particles_create(10));
    zm_burst burst = {.count = 25, .color = ZM_WHITE, .heading = 90, .speed = 60, .seconds = 1};
    zm_particles_emit(particles, &burst, (zm_vec){100, 100}, 1);
    for (int i = 0; i < 20; i++)
        zm_particles_step(particles);
    zm_draw_list list = {0};
    zm_particles_draw(particles, &list, (zm_vec){50, 0}, 1);
    assert_int_equal(list.count, 10);
    for (int i = 0; i < list.count; i++) {
        assert_between(list.quads[i].x, 46, 46);
        assert_between(list.quads[i].y, 106, 116);
    }
    for (int i = 0; i < 40; i++)
        zm_particles_step(particles);
    assert_int_equal(zm_particles_count(particles), 0);
    zm_draw_list_free(&list);
    zm_particles_destroy(particles);
}

TEST(a_saved_picture_loads_as_it_was) {
    zm_image *image = noise(&(zm_random){4}, 61, 33);
    assert_true(zm_image_save(image, "noise.png", NULL));
    zm_image *loaded = present(zm_image_load("noise.png", NULL));
    assert_int_equal(image_difference(image, loaded), 0);
    zm_image_destroy(image);
    zm_image_destroy(loaded);
}

TEST(japanese_breaks_where_it_may) {
    static const char text[] = "「スイッチを踏むと、ブロックがちょっとだけ出ます。」";
    static const char *const clinging[] = {"、", "。", "」", "ー", "ッ", "ょ", "っ"};
    zm_font *font = present(zm_font_create());
    for (int width = 4; width <= 20; width++) {
        zm_text_style style = {.scale = 1, .wrap = (float)(width * ZM_FONT_SIZE)};
        size_t total = 0;
        for (const char *line = text, *next; line; line = next) {
            size_t length = zm_text_line(font, line, style, &next);
            total += length;
            assert_between(length, 3, 3 * width + 2);
            assert_memory_not_equal(line + length - 3, "「", 3);
            for (int i = 0; i < ZM_COUNT(clinging); i++)
                assert_memory_not_equal(line, clinging[i], 3);
        }
        assert_int_equal(total, strlen(text));
    }
    zm_font_destroy(font);
}

TEST(a_font_file_is_drawn_and_one_that_is_cut_off_is_refused) {
    shell("cp $(find /usr/share/fonts -name 'DotGothic16*.ttf') whole.ttf; head -c 9999 whole.ttf "
          ">cut.ttf");
    assert_null(zm_font_load("cut.ttf", 16, NULL));
    zm_font *font = present(zm_font_load("whole.ttf", 16, NULL));
    assert_between(zm_text_size(font, "巻くA", zm_text_defaults()).x, 40, 40);
    zm_draw_list list = {0};
    zm_draw_text(&list, font, "巻 く巻く", (zm_vec){0, 0},
                 (zm_text_style){ZM_WHITE, .scale = 2, .hidden = 0.5f});
    assert_int_equal(list.count, 2);
    assert_between(list.quads[0].w, 26, 32);
    zm_draw_list_free(&list);
    zm_font_destroy(font);
}

int main(void) {
    RUN_TESTS(CASE(every_instruction_set_draws_what_the_plain_formula_gives),
              CASE(quarter_turns_are_flips_and_nonsense_draws_nothing),
              CASE(the_font_has_latin_kana_and_kanji), CASE(particles_fly_then_end),
              CASE(a_saved_picture_loads_as_it_was), CASE(japanese_breaks_where_it_may),
              CASE(a_font_file_is_drawn_and_one_that_is_cut_off_is_refused));
}
