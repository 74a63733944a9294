// Touches are noted while an entity moves, so that nothing on its way is missed, and delivered
// after its update, so that no callback runs in the middle of a move.
#include <string.h>

#include "sim/world.h"

enum { NO_SURFACE = -1 };

static void note(zm_world *world, zm_touch touch) {
    for (int i = 0; i < world->touch_count; i++)
        if (memcmp(&world->touches[i], &touch, sizeof touch) == 0)
            return;
    if (world->touch_count < ZM_MAX_TOUCHES)
        world->touches[world->touch_count++] = touch;
}

static bool note_terrain(void *world, const zm_pattern *pattern, zm_box cell) {
    (void)cell;
    note(world, (zm_touch){pattern->surface, {0}});
    return false;
}

static void note_entity(void *context, zm_entity *entity) {
    zm_world *world = context;
    if (entity != world->updating)
        note(world, (zm_touch){NO_SURFACE, entity->handle});
}

static bool can_touch(const zm_entity *entity) {
    const unsigned wanted = ZM_ENTITY_ALIVE | ZM_ENTITY_TOUCHES;
    return (entity->flags & (wanted | ZM_ENTITY_DEAD)) == wanted;
}

void zm_touch_note(zm_world *world, zm_box box) {
    if (!can_touch(world->updating))
        return;
    zm_terrain_visit(&world->stage->terrain, box, ZM_TOUCHABLE, note_terrain, world);
    zm_index_visit(world, box, ZM_TOUCHABLE, note_entity, world);
}

void zm_touch_deliver(zm_world *world, zm_entity *visitor) {
    // A callback that moves the visitor must not add to the list under way.
    world->updating = NULL;
    for (int i = 0; i < world->touch_count && can_touch(visitor); i++) {
        zm_touch touch = world->touches[i];
        zm_entity *entity = zm_entity_get(world, touch.entity);
        if (entity && zm_entity_type(world, entity)->touch) {
            zm_entity_type(world, entity)->touch(world, entity, visitor);
        } else if (touch.surface != NO_SURFACE) {
            const zm_material *material = zm_stage_material(world->stage, touch.surface);
            const zm_type *type = zm_stage_type_of(world->stage, material->kind);
            if (type->terrain_touch)
                type->terrain_touch(world, material->data, visitor);
        }
    }
}
