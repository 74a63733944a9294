// The world's queries: terrain, entities and the map's edges, answered as one.
#include "sim/world.h"

// The gap between a box and another that lies in a direction from it.
static int32_t gap_to(zm_box box, zm_box other, zm_direction direction) {
    switch (direction) {
    case ZM_RIGHT:
        return other.x - (box.x + box.w);
    case ZM_DOWN:
        return other.y - (box.y + box.h);
    case ZM_LEFT:
        return box.x - (other.x + other.w);
    default:
        return box.y - (other.y + other.h);
    }
}

typedef struct sweep {
    zm_box box;
    zm_direction direction;
    uint32_t areas; // The flags that stop it anywhere, not just at an edge.
    const zm_entity *ignored;
    int32_t distance;
} sweep;

static void shorten(void *context, zm_entity *entity) {
    sweep *s = context;
    int32_t gap = gap_to(s->box, entity->box, s->direction);
    if (entity != s->ignored && (gap >= 0 || (entity->surface & s->areas)))
        s->distance = zm_min(s->distance, zm_max(0, gap));
}

int32_t zm_world_sweep(const zm_world *world, zm_box box, zm_direction direction, int32_t distance,
                       uint32_t surfaces, const zm_entity *ignored) {
    const zm_stage *stage = world->stage;
    uint32_t areas = surfaces & ~(uint32_t)ZM_ONE_WAY;
    uint32_t flags = areas | (surfaces & zm_stops(direction));
    distance = zm_min(distance, 1 << 25);
    if (surfaces & ZM_SOLID)
        distance =
            zm_min(distance, gap_to(box, zm_box_beside(stage->room, direction, 1), direction));
    if (distance <= 0)
        return 0;
    distance = zm_terrain_sweep(&stage->terrain, box, direction, distance, zm_with_ramps(flags));
    if (world->state->blocker_count == 0 && !(flags & ~(uint32_t)ZM_BLOCKING))
        return distance;
    sweep s = {box, direction, areas, ignored, distance};
    zm_index_visit(world, zm_box_beside(box, direction, distance), flags, shorten, &s);
    return s.distance;
}

typedef struct finding {
    const zm_entity *ignored;
    zm_box box;
    uint32_t surfaces;
    zm_entity *entity;
} finding;

// As with terrain, only the edges of a one-way entity count.
static bool is_met(const finding *f, const zm_entity *entity) {
    uint32_t shared = entity->surface & f->surfaces;
    for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++)
        if ((shared & zm_stops(way)) &&
            zm_box_overlaps(f->box, zm_box_rim(entity->box, zm_opposite(way), 1)))
            return true;
    return (shared & ~(uint32_t)ZM_ONE_WAY) != 0;
}

// The lowest slot wins, so that the answer does not depend on the index's history.
static void keep_first(void *context, zm_entity *entity) {
    finding *f = context;
    if (entity != f->ignored && is_met(f, entity) &&
        (!f->entity || entity->handle.slot < f->entity->handle.slot))
        f->entity = entity;
}

zm_hit zm_world_overlap(const zm_world *world, zm_box box, uint32_t surfaces,
                        const zm_entity *ignored) {
    const zm_pattern *pattern =
        zm_terrain_overlap(&world->stage->terrain, box, zm_with_ramps(surfaces));
    if (pattern) {
        const zm_material *material = zm_stage_material(world->stage, pattern->surface);
        return (zm_hit){zm_stage_type_of(world->stage, material->kind), material->data, NULL};
    }
    finding f = {ignored, box, surfaces, NULL};
    zm_index_visit(world, box, surfaces, keep_first, &f);
    return (zm_hit){f.entity ? zm_entity_type(world, f.entity) : NULL, f.entity, f.entity};
}
