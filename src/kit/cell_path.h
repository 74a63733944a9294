// Following a painted path from cell to cell, while a stage is made.
#ifndef ZM_KIT_CELL_PATH_H
#define ZM_KIT_CELL_PATH_H

#include "zenmai/body.h"
#include "zenmai/plan.h"

typedef struct zm_cell_walk {
    const zm_type *type; // Of the path's cells.
    zm_box at, before;   // Where the walk is and was: each a cell, or several.
    zm_box start;
    const zm_type *end_type; // Something of this type beside the path ends it. May be NULL.
    zm_entity *end;
    bool forked;
} zm_cell_walk;

// The part of a cell that must hold something for the cell to count as holding it.
static inline zm_box zm_cell_core(zm_box cell) {
    return zm_box_grown(cell, -zm_min(cell.w, cell.h) / 4);
}

// Moves on to the one next cell. False at the end of the path; or at a fork, which it reports.
bool zm_cell_walk_on(zm_plan *plan, const zm_world *world, zm_cell_walk *walk);

#endif
