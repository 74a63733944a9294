// Finding open space, in which the vector loop need not think of walls.
#include "sim/bullets/store.h"

// Fewer bullets are quicker to look at one by one.
enum { FEWEST_BULLETS = 256, TICKS_A_SEARCH = 32, FARTHEST = 4096 };

static const zm_rect nowhere = {1, 1, 0, 0};

static zm_rect grow_from(const zm_terrain *terrain, zm_point source) {
    zm_box box = zm_box_of_pixel(source);
    if (zm_terrain_overlap(terrain, box, ZM_SOLID))
        return nowhere;
    for (int32_t stride = 4; stride <= FARTHEST; stride *= 2)
        for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++)
            box =
                zm_box_union(box, zm_box_beside(box, side,
                                                zm_terrain_sweep(terrain, zm_box_rim(box, side, 1),
                                                                 side, stride, ZM_SOLID)));
    return zm_rect_of(box, -0.5f);
}

// The largest part of it that lies wholly to one side of an obstacle.
static zm_rect avoiding(zm_rect space, zm_rect obstacle) {
    zm_rect parts[] = {{space.left, space.top, obstacle.left, space.bottom},
                       {obstacle.right, space.top, space.right, space.bottom},
                       {space.left, space.top, space.right, obstacle.top},
                       {space.left, obstacle.bottom, space.right, space.bottom}};
    zm_rect best = nowhere;
    float most = 0;
    for (const zm_rect *part = parts; part < parts + ZM_COUNT(parts); part++) {
        float area = (part->right - part->left) * (part->bottom - part->top);
        best = area > most ? *part : best;
        most = area > most ? area : most;
    }
    return best;
}

zm_rect zm_clear_space(zm_world *world, zm_box box) {
    zm_bullet_store *store = world->bullets;
    const zm_terrain *terrain = &world->stage->terrain;
    zm_point source = world->state->bullets.source;
    bool has_terrain = terrain->all_flags & ZM_SOLID;
    if (world->state->has_filled || (has_terrain && world->state->bullets.alive < FEWEST_BULLETS))
        return nowhere;
    if (has_terrain && !zm_rect_encloses(store->open, zm_rect_of(zm_box_of_pixel(source), 0)) &&
        (store->open_tick == 0 || world->state->tick - store->open_tick >= TICKS_A_SEARCH)) {
        store->open = grow_from(terrain, source);
        store->open_tick = world->state->tick;
    }
    zm_rect space = has_terrain ? store->open : zm_rect_of(box, FARTHEST);
    for (const zm_target *t = store->targets; t < store->targets + store->target_count; t++)
        if (t->layers == 0 && space.left < space.right && zm_rect_meets(space, t->bounds))
            space = avoiding(space, t->bounds);
    return space;
}
