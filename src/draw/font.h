// A font's glyphs.
#ifndef ZM_DRAW_FONT_H
#define ZM_DRAW_FONT_H

#include "zenmai/text.h"

// In pixels, at a scale.
float zm_font_advance(const zm_font *font, int32_t code, float scale);
// Placed from the top-left corner of its line. It has no image if there is nothing to draw.
zm_quad zm_font_glyph(zm_font *font, int32_t code, float scale);

#endif
