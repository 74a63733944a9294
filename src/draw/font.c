#include "draw/font.h"

#include <stb/stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "base/intern.h"
#include "draw/glyphs.h"

enum { WHITE_SQUARE = 0x25a1, LARGEST_GLYPH = 1024 };

typedef struct outline_glyph {
    int32_t code;
    float scale;
    zm_image *image;
    zm_point offset;
} outline_glyph;

// Glyphs are painted when they are first drawn, so the rest cost no memory.
struct zm_font {
    zm_bytes file;
    stbtt_fontinfo outlines;
    float em_scale;
    zm_arena arena;
    zm_intern outline_glyphs;
    zm_image *atlas;
    bool painted[];
};

zm_font *zm_font_create(void) {
    zm_font *font = calloc(1, sizeof *font + (size_t)zm_glyph_count);
    zm_image *atlas =
        font ? zm_image_create(ZM_GLYPH_WIDTH, ZM_GLYPH_HEIGHT * zm_glyph_count) : NULL;
    if (!atlas) {
        free(font);
        return NULL;
    }
    font->atlas = atlas;
    font->outline_glyphs = (zm_intern){.key_size = offsetof(outline_glyph, image),
                                       .record_size = sizeof(outline_glyph)};
    return font;
}

static size_t big_endian(const unsigned char *bytes, int count) {
    return count > 0 ? big_endian(bytes, count - 1) << 8 | bytes[count - 1] : 0;
}

// stb_truetype trusts the table of contents, which a file that was cut off has wrong.
static bool is_whole(zm_bytes file, size_t start) {
    const unsigned char *bytes = (const unsigned char *)file.data;
    size_t end =
        start + 12 <= file.size ? start + 12 + 16 * big_endian(bytes + start + 4, 2) : SIZE_MAX;
    bool ok = end <= file.size;
    for (size_t at = start + 12; ok && at < end; at += 16)
        ok = (uint64_t)big_endian(bytes + at + 8, 4) + big_endian(bytes + at + 12, 4) <= file.size;
    return ok;
}

zm_font *zm_font_load(const char *path, float size, zm_report *report) {
    zm_font *font = zm_font_create();
    bool ok = font ? zm_file_read(path, &font->file, report) : zm_fail_memory(report);
    const unsigned char *bytes = ok ? (const unsigned char *)font->file.data : NULL;
    int start = ok && font->file.size > 16 ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start >= 0 && is_whole(font->file, (size_t)start) &&
        stbtt_InitFont(&font->outlines, bytes, start)) {
        font->em_scale = stbtt_ScaleForMappingEmToPixels(&font->outlines, size);
        return font;
    }
    if (ok)
        ZM_FAIL(report, zm_in_file(path), "this is not a whole TrueType or OpenType font");
    zm_font_destroy(font);
    return NULL;
}

void zm_font_destroy(zm_font *font) {
    if (!font)
        return;
    for (int32_t i = 0; i < font->outline_glyphs.count; i++)
        zm_image_destroy(((outline_glyph *)zm_intern_record(&font->outline_glyphs, i))->image);
    zm_arena_free(&font->arena);
    zm_image_destroy(font->atlas);
    free(font->file.data);
    free(font);
}

static int compare_codes(const void *code, const void *glyph) {
    return *(const int32_t *)code - ((const zm_glyph *)glyph)->code;
}

static const zm_glyph *find_built_in(int32_t code) {
    return bsearch(&code, zm_glyphs, (size_t)zm_glyph_count, sizeof(zm_glyph), compare_codes);
}

static const zm_glyph *built_in(int32_t code) {
    const zm_glyph *glyph = find_built_in(code);
    return glyph ? glyph : built_in(code < ' ' ? ' ' : WHITE_SQUARE);
}

// 0 if the font's own file lacks it.
static int outline_of(const zm_font *font, int32_t code) {
    return font->file.data ? stbtt_FindGlyphIndex(&font->outlines, code) : 0;
}

bool zm_font_has(const zm_font *font, int32_t code) {
    return code < ' ' || outline_of(font, code) || find_built_in(code);
}

float zm_font_advance(const zm_font *font, int32_t code, float scale) {
    int outline = outline_of(font, code);
    if (!outline)
        return (float)built_in(code)->advance * scale;
    int advance;
    stbtt_GetGlyphHMetrics(&font->outlines, outline, &advance, NULL);
    return (float)zm_round((float)advance * font->em_scale * scale);
}

static void paint_outline(const zm_font *font, outline_glyph *glyph) {
    float scale = font->em_scale * glyph->scale;
    zm_point end;
    stbtt_GetCodepointBitmapBox(&font->outlines, glyph->code, scale, scale, &glyph->offset.x,
                                &glyph->offset.y, &end.x, &end.y);
    zm_point size = {end.x - glyph->offset.x, end.y - glyph->offset.y};
    unsigned char *cover = size.x > 0 && size.y > 0 && zm_max(size.x, size.y) <= LARGEST_GLYPH
                               ? malloc((size_t)size.x * (size_t)size.y)
                               : NULL;
    glyph->image = cover ? zm_image_create(size.x, size.y) : NULL;
    if (glyph->image) {
        stbtt_MakeCodepointBitmap(&font->outlines, cover, size.x, size.y, size.x, scale, scale,
                                  glyph->code);
        for (int32_t i = 0; i < size.x * size.y; i++)
            glyph->image->pixels[i] = cover[i] * 0x01010101u;
    }
    free(cover);
}

static zm_quad outline_quad(zm_font *font, int32_t code, float scale) {
    int32_t known = font->outline_glyphs.count;
    int32_t number =
        zm_intern_add(&font->outline_glyphs, &font->arena, &(outline_glyph){code, scale});
    outline_glyph *glyph = number >= 0 ? zm_intern_record(&font->outline_glyphs, number) : NULL;
    if (glyph && number == known)
        paint_outline(font, glyph);
    if (!glyph || !glyph->image)
        return (zm_quad){0};
    return zm_quad_of(glyph->image, (zm_box){0, 0, glyph->image->width, glyph->image->height},
                      (float)glyph->offset.x, ZM_GLYPH_BASELINE * scale + (float)glyph->offset.y);
}

zm_quad zm_font_glyph(zm_font *font, int32_t code, float scale) {
    if (outline_of(font, code))
        return outline_quad(font, code, scale);
    const zm_glyph *glyph = built_in(code);
    int32_t index = (int32_t)(glyph - zm_glyphs);
    zm_box box = {0, index * ZM_GLYPH_HEIGHT, ZM_GLYPH_WIDTH, ZM_GLYPH_HEIGHT};
    zm_color *pixels = font->atlas->pixels + (size_t)box.y * ZM_GLYPH_WIDTH;
    for (int i = 0; i < box.w * box.h && !font->painted[index]; i++)
        pixels[i] = glyph->rows[i / box.w] >> i % box.w & 1 ? ZM_WHITE : 0;
    font->painted[index] = true;
    return (zm_quad){font->atlas, box, 0, 0, (float)box.w * scale, (float)box.h * scale};
}
