// Drawing bullets.
#ifndef ZM_VIEW_BULLETS_H
#define ZM_VIEW_BULLETS_H

#include "view/view.h"

enum { ZM_DIRECTIONS = 64 };

typedef struct zm_bullet_key {
    int32_t skin, frame, direction;
    zm_color tint;
    float scale; // Target pixels to one of the sheet's.
    int32_t unused;
} zm_bullet_key;

typedef struct zm_bullet_picture {
    zm_bullet_key key;
    zm_image *image; // NULL if there is nothing to see.
    zm_point offset; // Of its corner from the bullet.
} zm_bullet_picture;

// Its image is good until the view forgets its bullets.
zm_bullet_picture zm_bullet_picture_of(zm_view *view, zm_bullet_key key);
void zm_view_forget_bullets(zm_view *view, bool only_if_many);
// Whether a frame's picture is clearly wider than it is tall.
bool zm_bullet_is_long(zm_view *view, int32_t skin, int32_t frame);

void zm_shot_bullets(const zm_shot *shot);
// Throws sparks where bullets have ended.
void zm_view_spark_bullets(zm_view *view);

#endif
