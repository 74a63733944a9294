#include "zenmai/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "draw/glyphs.h"

enum { WHITE_SQUARE = 0x25a1, REPLACEMENT = 0xfffd, FIRST_CJK = 0x2e80 };

// A glyph gets its place in the atlas painted when it is first drawn, so the rest cost no memory.
struct zm_font {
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
    return font;
}

void zm_font_destroy(zm_font *font) {
    if (font)
        zm_image_destroy(font->atlas);
    free(font);
}

zm_text_style zm_text_defaults(void) {
    return (zm_text_style){.color = ZM_WHITE, .scale = 1};
}

static int compare_codes(const void *code, const void *glyph) {
    return *(const int32_t *)code - ((const zm_glyph *)glyph)->code;
}

static const zm_glyph *glyph_of(int32_t code) {
    const zm_glyph *glyph =
        bsearch(&code, zm_glyphs, (size_t)zm_glyph_count, sizeof *glyph, compare_codes);
    return glyph ? glyph : glyph_of(code < ' ' ? ' ' : WHITE_SQUARE);
}

static int32_t next_code(const char **text) {
    int32_t code;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &code);
    *text += size > 0 ? size : 1;
    return size > 0 ? code : REPLACEMENT;
}

typedef struct line {
    const char *start, *end;
    const char *next; // NULL after the last line.
    int32_t width;
} line;

// Breaks at a space, or between Japanese characters, or where a word alone is too long.
static line measure_line(const char *text, zm_text_style style) {
    line whole = {text, text, NULL, 0};
    line broken = whole;
    for (const char *at = text; *at && *at != '\n' && *at != '\r';) {
        int32_t code = next_code(&at);
        if (code == ' ' || code >= FIRST_CJK) {
            broken = whole;
            broken.next = code == ' ' ? at : whole.end;
        }
        int32_t width = whole.width + glyph_of(code)->advance;
        if (style.wrap > 0 && (float)width * style.scale > style.wrap && whole.end > text) {
            whole.next = whole.end;
            return broken.end > text ? broken : whole;
        }
        whole.end = at;
        whole.width = width;
    }
    if (*whole.end)
        whole.next = whole.end + (strncmp(whole.end, "\r\n", 2) == 0 ? 2 : 1);
    return whole;
}

static zm_box atlas_box(zm_font *font, const zm_glyph *glyph) {
    int32_t index = (int32_t)(glyph - zm_glyphs);
    zm_box box = {0, index * ZM_GLYPH_HEIGHT, ZM_GLYPH_WIDTH, ZM_GLYPH_HEIGHT};
    zm_color *pixels = font->atlas->pixels + (size_t)box.y * ZM_GLYPH_WIDTH;
    for (int i = 0; i < box.w * box.h && !font->painted[index]; i++)
        pixels[i] = glyph->rows[i / box.w] >> i % box.w & 1 ? ZM_WHITE : 0;
    font->painted[index] = true;
    return box;
}

static void draw_lines(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                       zm_text_style style) {
    while (text) {
        line current = measure_line(text, style);
        int32_t pen = -(current.width * (int32_t)style.align / 2);
        while (text < current.end) {
            const zm_glyph *glyph = glyph_of(next_code(&text));
            zm_quad quad = zm_quad_of(font->atlas, atlas_box(font, glyph),
                                      at.x + (float)pen * style.scale, at.y);
            quad.w *= style.scale;
            quad.h *= style.scale;
            quad.tint = style.color;
            zm_draw(list, quad);
            pen += glyph->advance;
        }
        text = current.next;
        at.y += ZM_FONT_LINE * style.scale;
    }
}

void zm_draw_text(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                  zm_text_style style) {
    if (style.shadow) {
        zm_text_style shadow = style;
        shadow.color = style.shadow;
        draw_lines(list, font, text, (zm_vec){at.x + style.scale, at.y + style.scale}, shadow);
    }
    draw_lines(list, font, text, at, style);
}

zm_vec zm_text_size(const zm_font *font, const char *text, zm_text_style style) {
    (void)font;
    zm_point size = {0, 0};
    while (text) {
        line current = measure_line(text, style);
        size = (zm_point){zm_max(size.x, current.width), size.y + ZM_FONT_LINE};
        text = current.next;
    }
    return (zm_vec){(float)size.x * style.scale, (float)size.y * style.scale};
}
