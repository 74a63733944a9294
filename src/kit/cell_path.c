#include "cell_path.h"

#include "zenmai/world.h"

bool zm_cell_walk_on(zm_plan *plan, const zm_world *world, zm_cell_walk *walk) {
    const zm_stage *stage = zm_world_stage(world);
    zm_box size = zm_stage_cell(stage, (zm_point){0, 0});
    int ways = 0;
    zm_box next = {0};
    for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++) {
        zm_box row = zm_box_beside(walk->at, side, zm_is_vertical(side) ? size.h : size.w);
        for (zm_box cell = {row.x, row.y, size.w, size.h}; zm_box_overlaps(cell, row);
             cell = zm_box_offset(cell, zm_is_vertical(side) ? size.w : 0,
                                  zm_is_vertical(side) ? 0 : size.h)) {
            if (zm_box_overlaps(cell, walk->before) || zm_box_overlaps(cell, walk->start))
                continue;
            zm_entity *end =
                walk->end_type
                    ? zm_world_find(world, zm_box_of_pixel(zm_box_center(cell)), walk->end_type)
                          .entity
                    : NULL;
            // Two ends that merely stand side by side are not joined.
            if (end && !zm_box_is_empty(walk->before)) {
                ways += end != walk->end;
                walk->end = end;
            } else if (!end && zm_world_find(world, zm_cell_core(cell), walk->type).type) {
                ways++;
                next = cell;
            }
        }
    }
    walk->forked = ways > 1;
    if (walk->forked) {
        zm_point cell = zm_stage_cell_number(stage, zm_box_center(walk->at));
        zm_plan_flaw(plan, "has a %s that forks at cell %d,%d", walk->type->name, cell.x, cell.y);
    }
    if (ways != 1 || walk->end)
        return false;
    walk->before = walk->at;
    walk->at = next;
    return true;
}
