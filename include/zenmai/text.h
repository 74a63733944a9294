// UTF-8 text in the built-in pixel font, which has Latin-1, kana and the kanji of JIS X 0208.
#ifndef ZENMAI_TEXT_H
#define ZENMAI_TEXT_H

#include "zenmai/draw.h"

typedef struct zm_font zm_font;

// The font's own size in pixels, and the distance between its lines.
enum { ZM_FONT_SIZE = 12, ZM_FONT_LINE = 14 };

// NULL if memory ran out. It must outlive the rendering of what was drawn with it.
zm_font *zm_font_create(void);
void zm_font_destroy(zm_font *font);

typedef enum zm_align { ZM_ALIGN_START, ZM_ALIGN_CENTER, ZM_ALIGN_END } zm_align;

typedef struct zm_text_style {
    zm_color color;
    zm_color shadow; // 0 for none.
    float scale;     // Whole numbers stay crisp.
    zm_align align;  // Which part of each line is at x.
    float wrap;      // Lines break to fit this width. 0 breaks at newlines only.
} zm_text_style;

// White, at the font's own size.
zm_text_style zm_text_defaults(void);

// `at.y` is the top of the first line. A character that the font lacks is drawn as a box.
void zm_draw_text(zm_draw_list *list, zm_font *font, const char *text, zm_vec at,
                  zm_text_style style);

// The width and height that the text would take.
zm_vec zm_text_size(const zm_font *font, const char *text, zm_text_style style);

#endif
