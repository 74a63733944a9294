// What terrain and entities are to a box that meets them: flags, combined with `|`.
#ifndef ZENMAI_SURFACE_H
#define ZENMAI_SURFACE_H

#include "zenmai/maths.h"

enum {
    ZM_SOLID = 1 << 0,

    // One-way surfaces. Only the edge that faces the motion counts, so a box that is partly
    // through is never pushed out.
    ZM_STOPS_RIGHT = 1 << 1,
    ZM_STOPS_DOWN = 1 << 2,
    ZM_STOPS_LEFT = 1 << 3,
    ZM_STOPS_UP = 1 << 4,
    ZM_ONE_WAY = ZM_STOPS_RIGHT | ZM_STOPS_DOWN | ZM_STOPS_LEFT | ZM_STOPS_UP,

    // Everything that stops a body.
    ZM_BLOCKING = ZM_SOLID | ZM_ONE_WAY,

    // Touching shapes count as one, so a column of ladder tiles has a one-way edge at its top only.
    ZM_JOINED = 1 << 5,

    ZM_TOUCHABLE = 1 << 6, // Set by the engine on types that have a touch callback.
    ZM_LADDER = 1 << 7,

    ZM_WATER = 1 << 16,
    ZM_CLIMBABLE = 1 << 17,

    // Terrain that terrain.h can take away.
    ZM_BREAKABLE = 1 << 18,
    ZM_DIGGABLE = 1 << 19,

    ZM_FOOTING = 1 << 20, // Set by the engine on terrain that has a `terrain_footing` callback.
    ZM_BODY = 1 << 21,    // Set by the engine on bodies that are neither dead nor ghosts.
    ZM_MARK = 1 << 22,    // Does nothing, but lets zm_world_find see it.

    // While the entity that the camera follows is in it, the camera stays inside it. See camera.h.
    ZM_CAMERA_ZONE = 1 << 23,

    ZM_HURTABLE = 1 << 26, // Set by the engine on entities that have a hurt box.

    // This bit and the three above it are free for a game's own kinds of area.
    ZM_FIRST_USER_SURFACE = 1 << 27,
};

// The one-way flag that stops motion in a direction.
static inline uint32_t zm_stops(zm_direction direction) {
    return (uint32_t)ZM_STOPS_RIGHT << direction;
}

#endif
