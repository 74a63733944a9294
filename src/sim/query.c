// The world's queries: terrain, entities and the map's edges, answered as one.

#include "sim/world.h"

// A box's ghost in a trial move has the handle of the real one.
static bool is_same(const zm_entity *a, const zm_entity *b) {
    return b && a->handle.slot == b->handle.slot;
}

typedef struct sweep {
    const zm_world *world;
    zm_box box;
    zm_direction direction;
    uint32_t surfaces;
    const zm_entity *ignored;
    int32_t distance;
} sweep;

// Only feet meet a one-way shape: from above, or at a slope that they can step up.
static int32_t gap_to_one_way_shape(const sweep *s, const zm_entity *shaped) {
    zm_box soles = zm_box_rim(s->box, ZM_DOWN, 1);
    if (s->direction == ZM_UP || !(shaped->surface & s->surfaces & ZM_STOPS_DOWN) ||
        zm_entity_overlaps(s->world, shaped, soles))
        return s->distance;
    int32_t gap = zm_shape_sweep(s->world, shaped, soles, s->direction, s->distance);
    int32_t step = s->world->stage->step_rise / s->world->stage->step_run;
    zm_box above = zm_box_offset(zm_box_moved(soles, s->direction, gap + 1), 0, -step);
    return s->direction == ZM_DOWN || !zm_entity_overlaps(s->world, shaped, above) ? gap
                                                                                   : s->distance;
}

static void shorten(void *context, zm_entity *entity) {
    sweep *s = context;
    if (is_same(entity, s->ignored) || (entity->flags & ZM_ENTITY_UNSEEN) ||
        ((s->surfaces & ZM_NOT_BODIES) && (entity->surface & ZM_BODY)))
        return;
    bool is_area = entity->surface & s->surfaces & ~(uint32_t)ZM_ONE_WAY;
    int32_t gap = zm_box_gap(s->box, entity->box, s->direction);
    if (entity->flags & ZM_ENTITY_SHAPED)
        s->distance = is_area ? zm_shape_sweep(s->world, entity, s->box, s->direction, s->distance)
                              : gap_to_one_way_shape(s, entity);
    else if (is_area || (gap >= 0 && (entity->surface & s->surfaces & zm_stops(s->direction))))
        s->distance = zm_min(s->distance, zm_max(0, gap));
}

int32_t zm_world_sweep_terrain(const zm_world *world, zm_box box, zm_direction direction,
                               int32_t distance, uint32_t surfaces, const zm_entity *mover) {
    const zm_box *pen = &world->state->camera.pen;
    distance = zm_min(distance, 2 * ZM_WORLD_EDGE);
    if (surfaces & ZM_SOLID) {
        const zm_box *room =
            pen->w && mover && (mover->flags & ZM_ENTITY_PENNED) ? pen : &world->stage->room;
        distance = zm_min(distance, zm_box_gap(box, zm_box_beside(*room, direction, 1), direction));
    }
    uint32_t flags = surfaces & (~(uint32_t)ZM_ONE_WAY | zm_stops(direction));
    return distance > 0
               ? zm_terrain_sweep(&world->terrain, box, direction, distance, zm_with_ramps(flags))
               : 0;
}

int32_t zm_world_sweep(const zm_world *world, zm_box box, zm_direction direction, int32_t distance,
                       uint32_t surfaces, const zm_entity *ignored) {
    sweep s = {
        world,     box,
        direction, surfaces,
        ignored,   zm_world_sweep_terrain(world, box, direction, distance, surfaces, ignored)};
    if (zm_world_has_blockers(world) || (surfaces & ~(uint32_t)ZM_BLOCKING))
        zm_index_visit(world, zm_box_beside(box, direction, s.distance), surfaces, shorten, &s);
    return s.distance;
}

typedef struct finding {
    const zm_world *world;
    zm_box box;
    uint32_t surfaces;
    const zm_entity *ignored;
    const zm_type *type; // NULL for any.
    zm_hit hit;
} finding;

static bool is_wanted(const finding *f, const zm_type *type) {
    return !f->type || zm_type_is(type, f->type);
}

// As with terrain, only the edges of a one-way entity count.
static bool is_met(const finding *f, const zm_entity *entity) {
    uint32_t shared = entity->surface & f->surfaces;
    if (entity->flags & ZM_ENTITY_SHAPED)
        return zm_entity_overlaps(f->world, entity, f->box) &&
               ((shared & ~(uint32_t)ZM_ONE_WAY) ||
                !zm_entity_overlaps(f->world, entity, zm_box_beside(f->box, ZM_UP, 1)));
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++)
        if ((shared & zm_stops(way)) &&
            zm_box_overlaps(f->box, zm_box_rim(entity->box, zm_opposite(way), 1)))
            return true;
    return (shared & ~(uint32_t)ZM_ONE_WAY) != 0;
}

// The lowest slot wins, so that the answer does not depend on the index's history.
static void keep_first(void *context, zm_entity *entity) {
    finding *f = context;
    const zm_type *type = zm_entity_type(f->world, entity);
    if (!is_same(entity, f->ignored) &&
        (!f->hit.entity || entity->handle.slot < f->hit.entity->handle.slot) &&
        is_wanted(f, type) && is_met(f, entity))
        f->hit = (zm_hit){type, entity, entity};
}

static bool keep_material(void *context, const zm_piece *piece) {
    finding *f = context;
    const zm_material *material = zm_stage_material(f->world->stage, piece->surface);
    const zm_type *type = zm_stage_type_of(f->world->stage, material->kind);
    if (is_wanted(f, type))
        f->hit = (zm_hit){type, material->data, NULL};
    return f->hit.type != NULL;
}

static zm_hit find(finding f) {
    if (!zm_terrain_visit(&f.world->terrain, f.box, zm_with_ramps(f.surfaces), keep_material, &f))
        zm_index_visit(f.world, f.box, f.surfaces, keep_first, &f);
    return f.hit;
}

zm_hit zm_world_overlap(const zm_world *world, zm_box box, uint32_t surfaces,
                        const zm_entity *ignored) {
    return find((finding){world, box, surfaces, ignored});
}

zm_hit zm_world_find(const zm_world *world, zm_box box, const zm_type *type) {
    return find((finding){world, box, type->surface ? type->surface : ~0u, NULL, type});
}

void zm_world_each(zm_world *world, zm_box box, uint32_t surfaces, zm_visit *visit, void *context) {
    zm_crowd crowd = zm_crowd_gather(world, box, surfaces);
    ZM_EACH (zm_entity *, entity, crowd)
        if (((*entity)->surface & surfaces) && zm_entity_overlaps(world, *entity, box))
            visit(world, *entity, context);
    zm_crowd_release(world, crowd);
}
