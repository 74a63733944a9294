#include "sim/world.h"

static bool is_mortal(const zm_world *world, const zm_entity *entity) {
    return (entity->flags & (ZM_ENTITY_ALIVE | ZM_ENTITY_DEAD | ZM_ENTITY_INERT)) ==
               ZM_ENTITY_ALIVE &&
           !(world->state->cleared && zm_entity_type(world, entity)->role == ZM_ROLE_PLAYER);
}

bool zm_entity_hurt(zm_world *world, zm_entity *entity, float damage) {
    if (!(damage > 0) || !is_mortal(world, entity) || world->state->tick < entity->immune_until)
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
    if (!is_mortal(world, entity))
        return;
    entity->hp = 0;
    entity->flags |= ZM_ENTITY_DEAD;
    zm_entity_resurface(world, entity);
    zm_world_emit(world, "die", entity, 0);
    const zm_type *type = zm_entity_type(world, entity);
    (type->die ? type->die : zm_entity_remove)(world, entity);
}

void zm_entity_revive(zm_world *world, zm_entity *entity, float hp) {
    entity->flags &= (uint16_t)~ZM_ENTITY_DEAD;
    entity->hp = hp;
    zm_entity_resurface(world, entity);
}

void zm_body_crush(zm_world *world, zm_entity *body) {
    if (is_mortal(world, body))
        zm_world_emit(world, "crush", body, 0);
    zm_entity_kill(world, body);
}
