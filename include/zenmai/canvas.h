// What a type's `draw` callback draws on. Positions are from the top-left corner of the entity's
// box.
#ifndef ZENMAI_CANVAS_H
#define ZENMAI_CANVAS_H

#include "zenmai/text.h"
#include "zenmai/type.h"

// Draws the entity as it would be with no callback: its sprite, or its tile.
void zm_canvas_pose(zm_canvas *canvas, zm_pose pose);

// Draws a frame of its sprite at its own size, with the frame's middle on a point. Nothing is drawn
// if the sprite has no such animation.
void zm_canvas_frame(zm_canvas *canvas, zm_pose pose, zm_vec middle);

void zm_canvas_fill(zm_canvas *canvas, zm_box box, zm_color color);
void zm_canvas_line(zm_canvas *canvas, zm_vec from, zm_vec to, float width, zm_color color);
void zm_canvas_text(zm_canvas *canvas, const char *text, zm_vec at, zm_text_style style);

#endif
