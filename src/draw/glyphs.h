// The built-in font's table. tools/font_table.c writes it at build time from the M+ bitmap fonts.
#ifndef ZM_DRAW_GLYPHS_H
#define ZM_DRAW_GLYPHS_H

#include <stdint.h>

enum { ZM_GLYPH_WIDTH = 16, ZM_GLYPH_HEIGHT = 14, ZM_GLYPH_BASELINE = 11 };

typedef struct zm_glyph {
    uint16_t code;
    uint16_t advance;
    uint16_t rows[ZM_GLYPH_HEIGHT]; // Bit 0 is the leftmost pixel.
} zm_glyph;

// In order of code.
extern const zm_glyph zm_glyphs[];
extern const int zm_glyph_count;

#endif
