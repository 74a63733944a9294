// Finding room for a body at the start.
#include "sim/stage.h"

enum { SEARCH_TILES = 3 };

static bool is_open(const zm_stage *stage, zm_box box, uint32_t obstacles) {
    return box.x >= stage->room.x && box.x + box.w <= stage->room.x + stage->room.w &&
           !zm_terrain_overlap(&stage->terrain, box, obstacles);
}

bool zm_stage_make_room(const zm_stage *stage, zm_box *box, int32_t *distance) {
    // Up comes first: a start is most often a little sunk into its floor.
    static const zm_point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}};
    int32_t reach = SEARCH_TILES * stage->config.world.unit;
    for (*distance = 0; *distance <= reach; ++*distance) {
        for (int i = 0; i < ZM_COUNT(ways); i++) {
            zm_box tried = zm_box_offset(*box, ways[i].x * *distance, ways[i].y * *distance);
            if (is_open(stage, tried, ZM_SOLID)) {
                *box = tried;
                return true;
            }
        }
    }
    return false;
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
        if (!is_open(stage, at, ZM_SOLID))
            continue;
        at.y += zm_terrain_sweep(&stage->terrain, at, ZM_DOWN, bottom - at.y, ground);
        zm_box space = {at.x, at.y - margin, at.w + margin, at.h + margin};
        if (at.y + at.h < bottom && is_open(stage, space, unsafe)) {
            *box = at;
            found = true;
        }
    }
    return found;
}

bool zm_stage_find_start(const zm_stage *stage, zm_box *box) {
    zm_box bounds = stage->bounds;
    int32_t unit = stage->config.world.unit;
    for (int32_t margin = unit; margin >= 0; margin -= unit)
        for (box->x = bounds.x + zm_max(0, (unit - box->w) / 2); box->x < bounds.x + bounds.w;
             box->x += unit)
            if (find_in_column(stage, box, margin))
                return true;
    // With no ground anywhere, it can at least be seen to fall.
    *box = (zm_box){bounds.x + (bounds.w - box->w) / 2, bounds.y, box->w, box->h};
    if (is_open(stage, *box, ZM_SOLID))
        return true;
    box->y -= box->h;
    return false;
}
