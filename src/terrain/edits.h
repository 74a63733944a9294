// What a world has changed of its stage's terrain: for each such cell, two masks.
#ifndef ZM_TERRAIN_EDITS_H
#define ZM_TERRAIN_EDITS_H

#include "terrain/terrain.h"

// A cell's changes, a word for each row.
typedef struct zm_edit {
    uint64_t removed[64]; // From its ZM_REMOVABLE surfaces.
    uint64_t added[64];
} zm_edit;

// The bytes that a changed cell takes in a world.
size_t zm_edit_size(const zm_terrain *terrain);

// False, leaving `edit` alone, if the cell with that corner has never been changed.
bool zm_edit_read(const zm_terrain *terrain, zm_point corner, zm_edit *edit);

// False if there is no room for another cell.
bool zm_edit_write(zm_terrain *terrain, zm_point corner, const zm_edit *edit);

// Whether a box reaches into any changed cell.
bool zm_edits_reach(const zm_terrain *terrain, zm_box box);

#endif
