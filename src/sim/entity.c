#include <string.h>

#include "sim/world.h"
#include "zenmai/solid.h"
#include "zenmai/state.h"

static int32_t kind_of(const zm_world *world, const zm_type *type) {
    const zm_kind *kinds = world->stage->kinds.items;
    for (int32_t i = 0; i < world->stage->kinds.count; i++)
        if (kinds[i].declared == type || kinds[i].type == type)
            return i;
    for (int32_t i = 0; type && type->name && i < world->stage->kinds.count; i++)
        if (strcmp(kinds[i].type->name, type->name) == 0)
            return i;
    return -1;
}

// A slot filled from `data`, with its handle set. NULL if the pool is full.
static zm_entity *take_slot(zm_world *world, int32_t number, const void *data) {
    const zm_kind *kind = &world->stage->kinds.items[number];
    zm_pool *pool = &world->state->pools[number];
    bool reused = pool->free_slot != 0;
    if (!reused && pool->used == kind->capacity)
        return NULL;
    uint32_t slot =
        (uint32_t)number << ZM_SLOT_BITS | (reused ? pool->free_slot - 1 : pool->used++);
    zm_entity *entity = zm_world_slot(world, slot);
    zm_handle handle = {slot, reused ? entity->handle.generation + 1 : 1};
    if (reused)
        pool->free_slot = entity->next;
    memcpy(entity, data, kind->size);
    entity->handle = handle;
    return entity;
}

static zm_entity *add(zm_world *world, const zm_placing *placing, int32_t index) {
    const zm_type *type = zm_stage_type_of(world->stage, placing->kind);
    zm_entity *entity = take_slot(world, placing->kind, placing->data);
    if (!entity) {
        zm_world_emit_at(world, "pool_full", type, placing->box);
        return NULL;
    }
    uint32_t surface = placing->prepared ? entity->surface : type->surface;
    entity->surface = 0;
    if (!placing->prepared) {
        entity->box = placing->box;
        entity->flags =
            (uint16_t)(type->flags | ZM_ENTITY_ALIVE | (placing->inert ? ZM_ENTITY_INERT : 0) |
                       (placing->points ? ZM_ENTITY_SHAPED : 0));
        entity->facing = placing->mirrored ? -1 : 1;
        entity->born = entity->state_tick = world->state->tick;
        entity->placing = index;
        entity->layers = (uint16_t)type->layers;
        entity->max_hp = entity->hp;
        if (type->placement == ZM_PLACE_SOLID) {
            ((zm_solid *)entity)->upright = entity->box;
            ((zm_solid *)entity)->turn = (zm_vec){1, 0};
        }
    }
    zm_entity_set_surface(world, entity, surface);
    return entity;
}

void zm_entity_place(zm_world *world, int32_t placing) {
    add(world, &world->stage->placings.items[placing], placing);
}

static void draw_ranges(zm_world *world, zm_entity *entity, const zm_range *last) {
    if (last) {
        draw_ranges(world, entity, last->earlier);
        zm_range_draw(*last, entity, &world->state->random);
    }
}

void zm_entity_start(zm_world *world, zm_entity *entity) {
    const zm_type *type = zm_entity_type(world, entity);
    if (entity->flags & ZM_ENTITY_INERT)
        return;
    draw_ranges(world, entity,
                entity->placing >= 0 ? world->stage->placings.items[entity->placing].ranges
                                     : zm_kind_of(world, entity)->settings.ranges);
    zm_body_settle(world, entity);
    if (type->spawn)
        type->spawn(world, entity);
    if (type->state_count > 0 && entity->state == 0 && type->states[0].enter)
        type->states[0].enter(world, entity);
    zm_index_refresh(world, entity);
}

zm_entity *zm_entity_spawn(zm_world *world, const zm_type *type, zm_point foot) {
    int32_t kind = kind_of(world, type);
    if (kind < 0 || zm_stage_type_of(world->stage, kind)->placement == ZM_PLACE_TERRAIN)
        return NULL;
    const zm_entity *settings = world->stage->kinds.items[kind].settings.data;
    zm_placing placing = {.kind = kind,
                          .data = settings,
                          .box = zm_box_standing(foot, settings->box.w, settings->box.h)};
    zm_entity *entity = add(world, &placing, -1);
    if (entity)
        zm_entity_start(world, entity);
    return entity;
}

void zm_entity_remove(zm_world *world, zm_entity *entity) {
    if (!(entity->flags & ZM_ENTITY_ALIVE))
        return;
    zm_index_remove(world, entity);
    zm_hits_forget(world, entity);
    zm_pool *pool = &world->state->pools[zm_entity_kind(entity)];
    entity->flags = 0;
    entity->next = pool->free_slot;
    pool->free_slot = entity->handle.slot % ZM_MAX_POOL + 1;
}

zm_entity *zm_entity_get(const zm_world *world, zm_handle handle) {
    uint32_t kind = handle.slot >> ZM_SLOT_BITS;
    if (kind >= (uint32_t)world->stage->kinds.count ||
        handle.slot % ZM_MAX_POOL >= world->state->pools[kind].used)
        return NULL;
    zm_entity *entity = zm_world_slot(world, handle.slot);
    return entity->handle.generation == handle.generation && (entity->flags & ZM_ENTITY_ALIVE)
               ? entity
               : NULL;
}

zm_entity *zm_entity_next(const zm_world *world, const zm_type *type, const zm_entity *previous) {
    uint32_t index = previous ? previous->handle.slot % ZM_MAX_POOL + 1 : 0;
    int32_t kind = previous ? zm_entity_kind(previous) : 0;
    kind = type && !previous ? kind_of(world, type) : kind;
    for (int32_t end = type ? kind + 1 : world->stage->kinds.count; kind >= 0 && kind < end;
         kind++, index = 0) {
        for (; index < world->state->pools[kind].used; index++) {
            zm_entity *entity = zm_world_slot(world, (uint32_t)kind << ZM_SLOT_BITS | index);
            if (entity->flags & ZM_ENTITY_ALIVE)
                return entity;
        }
    }
    return NULL;
}

zm_entity *zm_entity_find(const zm_world *world, const char *name) {
    zm_entity *entity = zm_entity_next(world, NULL, NULL);
    while (entity && strcmp(zm_entity_name(world, entity), name) != 0)
        entity = zm_entity_next(world, NULL, entity);
    return entity;
}

const zm_type *zm_entity_type(const zm_world *world, const zm_entity *entity) {
    return zm_kind_of(world, entity)->type;
}

static zm_thing thing_of(const zm_world *world, const zm_entity *entity) {
    return entity->placing >= 0 ? world->stage->placings.items[entity->placing].thing
                                : (zm_thing){.layer = -1};
}

const char *zm_entity_name(const zm_world *world, const zm_entity *entity) {
    const zm_map_object *object = thing_of(world, entity).object;
    return object ? object->name : "";
}

bool zm_entity_is_on_point(const zm_world *world, const zm_entity *entity) {
    zm_thing thing = thing_of(world, entity);
    return !thing.tile && (!thing.object || thing.object->shape == ZM_SHAPE_POINT);
}

const zm_property *zm_entity_property(const zm_world *world, const zm_entity *entity,
                                      const char *name) {
    zm_properties lists[ZM_MAX_NESTING + 4];
    const zm_property *found = NULL;
    for (int i = zm_thing_properties(world->stage->level, thing_of(world, entity), lists);
         i > 0 && !found; i--)
        found = zm_properties_find(lists[i - 1], name);
    return found;
}

void zm_entity_set_surface(zm_world *world, zm_entity *entity, uint32_t surface) {
    if (!(entity->flags & ZM_ENTITY_ALIVE))
        return;
    const zm_type *type = zm_entity_type(world, entity);
    bool is_lively = !(entity->flags & ZM_ENTITY_INERT);
    zm_index_remove(world, entity);
    entity->surface = (surface & ~(uint32_t)(ZM_TOUCHABLE | ZM_BODY | ZM_HURTABLE)) |
                      (is_lively && entity->layers ? ZM_HURTABLE : 0) |
                      (is_lively && type->touch ? ZM_TOUCHABLE : 0) |
                      (is_lively && type->placement == ZM_PLACE_BODY ? ZM_BODY : 0);
    if (entity->flags & (ZM_ENTITY_DEAD | ZM_ENTITY_GHOST))
        entity->surface = 0;
    zm_index_add(world, entity);
}

void zm_entity_resurface(zm_world *world, zm_entity *entity) {
    zm_entity_set_surface(world, entity, zm_entity_type(world, entity)->surface);
}
