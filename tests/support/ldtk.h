// Small LDtk projects, put together from text.
#ifndef TEST_SUPPORT_LDTK_H
#define TEST_SUPPORT_LDTK_H

#include "test.h"

// Formatted text, which is good for the next 255 calls.
const char *text(const char *format, ...) ZM_PRINTF(1);

// Writes world.ldtk and its tileset, whose 16 px tiles have 1 px of padding and 2 of spacing. The
// second tile is tagged as spikes. `body` has the project's levels or worlds.
void write_project(const char *body);

// The body of a project of one world.
const char *world_of(const char *layout, const char *levels);

// A level of 24 by 14 cells. `extra` is empty, or members that each end with a comma.
const char *level_of(const char *name, zm_point place, const char *extra, const char *layers);

// A layer of that size, and `members` as for `extra`.
const char *layer_of(const char *name, const char *type, int uid, const char *members);

// An IntGrid whose last row is `floor`: # is dirt in the group walls, H ladder and B breakable.
const char *floor_of(const char *floor, const char *members);

const char *entities_of(const char *entities);

// One that stands on a point.
const char *entity_of(const char *identifier, int x, int y, const char *fields);
const char *field_of(const char *identifier, const char *type, const char *value);

// The trace's last line after playing a map, followed by every event on the way.
outcome played(const char *arguments, const char *inputs);

#endif
