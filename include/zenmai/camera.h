// The camera. It is part of the world's state, so game rules may depend on what is in view.
#ifndef ZENMAI_CAMERA_H
#define ZENMAI_CAMERA_H

#include "zenmai/entity.h"

// The start of the struct of an entity whose surface has ZM_CAMERA_ZONE. Where zones overlap, the
// smallest counts.
typedef struct zm_camera_zone {
    zm_entity entity;
    float scroll_x, scroll_y; // While one is not 0, the view moves by itself that way.
} zm_camera_zone;

// What is in view, in map pixels, shake aside.
zm_box zm_camera_box(const zm_world *world);

// Glides to another entity. At first the camera follows player 0. NULL holds it still.
void zm_camera_follow(zm_world *world, const zm_entity *entity);

// Makes an arena: the camera stays inside the box, and its sides are walls to bodies that have
// ZM_ENTITY_PENNED. With gravity that is only left and right. An empty box ends it.
void zm_camera_lock(zm_world *world, zm_box arena);

// Ends this tick on the settled view, with no glide.
void zm_camera_snap(zm_world *world);

// Shakes the picture by up to `pixels`, dying away over `seconds`. A weaker shake does not
// interrupt a stronger one.
void zm_camera_shake(zm_world *world, float pixels, float seconds);

#endif
