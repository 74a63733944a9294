// UTF-8 text, in a font of your own or the built-in one, which has Latin-1, kana and the kanji of
// JIS X 0208.
#ifndef ZENMAI_TEXT_H
#define ZENMAI_TEXT_H

#include <stddef.h>

#include "zenmai/draw.h"

typedef struct zm_font zm_font;

// The font's own size in pixels, and the distance between its lines.
enum { ZM_FONT_SIZE = 12, ZM_FONT_LINE = 14 };

// NULL if memory ran out. It must outlive the rendering of what was drawn with it.
zm_font *zm_font_create(void);
// Reads a TrueType or OpenType font, whose em is then `size` pixels at a scale of 1. Lines are
// ZM_FONT_LINE apart whatever that is. The built-in font fills its gaps.
zm_font *zm_font_load(const char *path, float size, zm_report *report);
bool zm_font_has(const zm_font *font, int32_t code);
void zm_font_destroy(zm_font *font);

typedef enum zm_align { ZM_ALIGN_START, ZM_ALIGN_CENTER, ZM_ALIGN_END } zm_align;

typedef struct zm_text_style {
    zm_color color;
    zm_color shadow; // 0 for none.
    float scale;     // Whole numbers stay crisp.
    zm_align align;  // Which part of each line is at x.
    float wrap;      // Lines break to fit this width. 0 breaks at newlines only.
    float hidden;    // The share of it, from the end, that has yet to be typed out.
} zm_text_style;

// White, at the font's own size.
zm_text_style zm_text_defaults(void);

// `at.y` is the top of the first line. A character that the font lacks is drawn as a box.
void zm_draw_text(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                  zm_text_style style);

// The length in bytes of its first line, and where the next starts, or NULL after the last.
size_t zm_text_line(const zm_font *font, const char *text, zm_text_style style, const char **next);

// The width and height that the text would take.
zm_vec zm_text_size(const zm_font *font, const char *text, zm_text_style style);

#endif
