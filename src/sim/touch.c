// Touches are noted while a body moves, so that nothing on its way is missed, and delivered after
// the update that moved it, so that no callback runs in the middle of a move.
#include <string.h>

#include "sim/world.h"

enum { NO_SURFACE = -1 };

typedef struct passage {
    zm_world *world;
    const zm_entity *visitor;
    zm_box box;
} passage;

static void note(const passage *p, int32_t surface, zm_handle entity) {
    zm_world *world = p->world;
    zm_touch touch = {surface, entity, p->visitor->handle};
    for (int i = 0; i < world->touch_count; i++)
        if (memcmp(&world->touches[i], &touch, sizeof touch) == 0)
            return;
    if (world->touch_count < ZM_MAX_TOUCHES)
        world->touches[world->touch_count++] = touch;
}

static bool note_terrain(void *context, const zm_piece *piece) {
    note(context, piece->surface, (zm_handle){0});
    return false;
}

static void note_entity(void *context, zm_entity *entity) {
    const passage *p = context;
    if (entity != p->visitor && zm_entity_overlaps(p->world, entity, p->box))
        note(p, NO_SURFACE, entity->handle);
}

static bool can_touch(const zm_entity *entity) {
    return entity && (entity->flags & (ZM_ENTITY_TOUCHES | ZM_ENTITY_FEELS_TERRAIN)) &&
           (entity->flags & (ZM_ENTITY_ALIVE | ZM_ENTITY_DEAD | ZM_ENTITY_GHOST)) ==
               ZM_ENTITY_ALIVE;
}

void zm_touch_note(zm_world *world, const zm_entity *visitor, zm_box box) {
    if (!world->updating || !can_touch(visitor))
        return;
    passage p = {world, visitor, box};
    zm_terrain_visit(&world->terrain, box, ZM_TOUCHABLE, note_terrain, &p);
    if (visitor->flags & ZM_ENTITY_TOUCHES)
        zm_index_visit(world, box, ZM_TOUCHABLE, note_entity, &p);
}

void zm_touch_deliver(zm_world *world) {
    // A callback that moves a body must not add to the list under way.
    world->updating = NULL;
    for (int i = 0; i < world->touch_count; i++) {
        zm_touch touch = world->touches[i];
        zm_entity *visitor = zm_entity_get(world, touch.visitor);
        zm_entity *entity = zm_entity_get(world, touch.entity);
        if (!can_touch(visitor))
            continue;
        if (entity && (entity->surface & ZM_TOUCHABLE)) {
            zm_entity_type(world, entity)->touch(world, entity, visitor);
        } else if (touch.surface != NO_SURFACE) {
            const zm_material *material = zm_stage_material(world->stage, touch.surface);
            const zm_type *type = zm_stage_type_of(world->stage, material->kind);
            if (type->terrain_touch)
                type->terrain_touch(world, type, material->data, visitor);
        }
    }
    world->touch_count = 0;
}
