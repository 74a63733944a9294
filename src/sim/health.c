#include "sim/world.h"

static bool is_living(const zm_entity *entity) {
    return (entity->flags & (ZM_ENTITY_ALIVE | ZM_ENTITY_DEAD)) == ZM_ENTITY_ALIVE;
}

bool zm_entity_hurt(zm_world *world, zm_entity *entity, float damage) {
    if (!(damage > 0) || !is_living(entity) || world->state->tick < entity->immune_until)
        return false;
    entity->hp = damage < entity->hp ? entity->hp - damage : 0;
    zm_world_emit(world, "hurt", entity, damage);
    const zm_type *type = zm_entity_type(world, entity);
    if (entity->hp == 0)
        zm_entity_kill(world, entity);
    else if (type->hurt)
        type->hurt(world, entity);
    return true;
}

void zm_entity_kill(zm_world *world, zm_entity *entity) {
    if (!is_living(entity))
        return;
    entity->hp = 0;
    entity->flags |= ZM_ENTITY_DEAD;
    zm_world_emit(world, "die", entity, 0);
    const zm_type *type = zm_entity_type(world, entity);
    (type->die ? type->die : zm_entity_remove)(world, entity);
}
