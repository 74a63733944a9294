// Finding room for a body at the start.
#include "sim/stage.h"

static bool is_clear(const zm_stage *stage, zm_box box, uint32_t obstacles) {
    return zm_box_encloses(stage->room, box) &&
           !zm_terrain_overlap(&stage->terrain, box, obstacles);
}

int32_t zm_find_room(zm_box *box, int32_t reach, zm_is_open *is_open, const void *context) {
    // Up comes first: a start is most often a little sunk into its floor.
    static const zm_point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}};
    for (int32_t distance = 0; distance <= reach; distance++) {
        for (int i = 0; i < ZM_COUNT(ways); i++) {
            zm_box tried = zm_box_offset(*box, ways[i].x * distance, ways[i].y * distance);
            if (is_open(context, tried)) {
                *box = tried;
                return distance;
            }
        }
    }
    return -1;
}

static bool is_clear_of_walls(const void *stage, zm_box box) {
    return is_clear(stage, box, ZM_SOLID);
}

int32_t zm_stage_make_room(const zm_stage *stage, zm_box *box) {
    return zm_find_room(box, ZM_START_REACH * stage->config.world.unit, is_clear_of_walls, stage);
}

// The lowest safe place to stand in the box's column, with `margin` to spare above and to one side.
static bool find_in_column(const zm_stage *stage, zm_box *box, int32_t margin) {
    const uint32_t ground = zm_with_ramps(ZM_SOLID | ZM_STOPS_DOWN);
    const uint32_t unsafe = ZM_SOLID | ZM_TOUCHABLE;
    int32_t bottom = stage->bounds.y + stage->bounds.h;
    int32_t stride = zm_max(1, stage->config.world.unit / 2);
    bool found = false;
    for (zm_box at = {box->x, stage->bounds.y, box->w, box->h}; at.y + at.h < bottom;
         at.y += stride) {
        if (!is_clear(stage, at, ZM_SOLID))
            continue;
        at.y += zm_terrain_sweep(&stage->terrain, at, ZM_DOWN, bottom - at.y, ground);
        zm_box space = {at.x, at.y - margin, at.w + margin, at.h + margin};
        if (at.y + at.h < bottom && is_clear(stage, space, unsafe)) {
            *box = at;
            found = true;
        }
    }
    return found;
}

bool zm_stage_find_start(const zm_stage *stage, zm_box *box) {
    zm_box bounds = stage->bounds;
    int32_t unit = stage->config.world.unit;
    // Seen from above, any open place will do, and the middle is the best.
    *box =
        zm_box_standing(zm_box_foot(zm_stage_cell(stage, zm_box_center(bounds))), box->w, box->h);
    if (!zm_stage_has_gravity(stage) &&
        zm_find_room(box, zm_max(bounds.w, bounds.h) / 2, is_clear_of_walls, stage) >= 0)
        return true;
    for (int32_t margin = unit; margin >= 0; margin -= unit)
        for (box->x = bounds.x + zm_max(0, (unit - box->w) / 2); box->x < bounds.x + bounds.w;
             box->x += unit)
            if (find_in_column(stage, box, margin))
                return true;
    // With no ground anywhere, it can at least be seen to fall.
    *box = (zm_box){bounds.x + (bounds.w - box->w) / 2, bounds.y, box->w, box->h};
    if (is_clear(stage, *box, ZM_SOLID))
        return true;
    box->y -= box->h;
    return false;
}
