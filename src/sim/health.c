#include <math.h>

#include "sim/world.h"

static bool is_living(const zm_entity *entity) {
    return (entity->flags & (ZM_ENTITY_ALIVE | ZM_ENTITY_DEAD | ZM_ENTITY_INERT)) ==
           ZM_ENTITY_ALIVE;
}

static bool is_mortal(const zm_world *world, const zm_entity *entity) {
    return is_living(entity) &&
           !(world->state->cleared && zm_entity_type(world, entity)->role == ZM_ROLE_PLAYER);
}

static void set_hp(zm_world *world, zm_entity *entity, float hp) {
    float change = hp - entity->hp;
    entity->hp = hp;
    if (change != 0)
        zm_world_emit(world, "health", entity, change);
}

void zm_entity_freeze(zm_entity *entity, float seconds) {
    entity->stopped = (uint16_t)zm_max(entity->stopped, zm_min(zm_ticks(seconds), UINT16_MAX));
}

bool zm_entity_strike(zm_world *world, zm_entity *entity, zm_blow blow) {
    if (!(blow.damage > 0) || !is_mortal(world, entity) ||
        world->state->tick < entity->immune_until ||
        (world->state->protects && zm_kind_of(world, entity)->type->role == ZM_ROLE_PLAYER))
        return false;
    entity->hurt_tick = world->state->tick;
    zm_world_emit(world, "hurt", entity, blow.damage);
    if (blow.hit_stop > 0) {
        zm_entity *attacker = zm_entity_get(world, blow.attacker);
        zm_entity_freeze(entity, blow.hit_stop);
        zm_entity_freeze(attacker ? attacker : entity, blow.hit_stop);
    }
    const zm_type *type = zm_entity_type(world, entity);
    // Ten blows of a tenth are a whole one, whatever their rounding leaves.
    if (entity->hp - blow.damage <= blow.damage * 0.001f) {
        zm_entity_kill(world, entity);
    } else {
        set_hp(world, entity, entity->hp - blow.damage);
        if (type->hurt)
            type->hurt(world, entity, &blow);
    }
    return true;
}

bool zm_entity_hurt(zm_world *world, zm_entity *entity, float damage) {
    return zm_entity_strike(world, entity, (zm_blow){.damage = damage, .knock_back = 1});
}

bool zm_entity_heal(zm_world *world, zm_entity *entity, float amount) {
    if (!(amount >= 0) || !is_living(entity))
        return false;
    float hp = fminf(entity->max_hp, entity->hp + amount);
    if (hp > entity->hp) {
        zm_world_emit(world, "heal", entity, hp - entity->hp);
        set_hp(world, entity, hp);
    }
    return true;
}

void zm_entity_regenerate(zm_world *world, zm_entity *entity, float rate) {
    // In steps, which keeps the events few and each gain well above a float's rounding.
    enum { TICKS_A_STEP = 15 };
    if (rate > 0 && entity->hp < entity->max_hp && world->state->tick % TICKS_A_STEP == 0 &&
        is_living(entity))
        set_hp(world, entity,
               fminf(entity->max_hp, entity->hp + rate * TICKS_A_STEP / ZM_TICK_RATE));
}

bool zm_entity_set_max_hp(zm_world *world, zm_entity *entity, float max_hp) {
    if (!(max_hp > 0) || isinf(max_hp))
        return false;
    entity->max_hp = max_hp;
    set_hp(world, entity, fminf(entity->hp, max_hp));
    return true;
}

void zm_entity_kill(zm_world *world, zm_entity *entity) {
    if (!is_mortal(world, entity))
        return;
    set_hp(world, entity, 0);
    entity->flags |= ZM_ENTITY_DEAD;
    zm_entity_resurface(world, entity);
    zm_world_emit(world, "die", entity, 0);
    const zm_type *type = zm_entity_type(world, entity);
    (type->die ? type->die : zm_entity_remove)(world, entity);
}

void zm_entity_revive(zm_world *world, zm_entity *entity) {
    entity->flags &= (uint16_t)~ZM_ENTITY_DEAD;
    set_hp(world, entity, entity->max_hp);
    zm_entity_resurface(world, entity);
}

void zm_body_crush(zm_world *world, zm_entity *body) {
    if (is_mortal(world, body))
        zm_world_emit(world, "crush", body, 0);
    zm_entity_kill(world, body);
}

void zm_world_set_gauge(zm_world *world, const zm_entity *entity) {
    world->state->gauge = entity ? entity->handle : (zm_handle){0};
}

zm_entity *zm_world_gauge(const zm_world *world) {
    return zm_entity_get(world, world->state->gauge);
}
