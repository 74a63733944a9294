// Shots and sword swings, for the player, enemies and a game's own types. Each is a type whose
// settings say what it does; build on one for a kind of your own.
#ifndef ZENMAI_WEAPON_H
#define ZENMAI_WEAPON_H

#include "zenmai/combat.h"

// The struct of zm_shot_type. Its settings may be changed just after it is fired.
typedef struct zm_projectile {
    zm_entity entity;
    float damage, knock_back, hit_stop;
    float speed, end_speed, ease_time;
    int32_t easing;
    float lifetime;
    int32_t pierce, dig_radius;
    bool breaks;

    zm_vec heading;
    zm_hitbox hitbox;
} zm_projectile;

// Where its shots come from: its sprite's `muzzle` slice, or else this far ahead of and above its
// foot.
zm_vec zm_entity_muzzle(const zm_world *world, const zm_entity *entity, zm_vec otherwise);

// Fires a shot of a type that is built on zm_shot_type. A player's hits enemies, and any other's
// players. `heading` need not be of length 1. NULL if the pool is full.
zm_projectile *zm_fire(zm_world *world, const zm_entity *owner, const zm_type *type, zm_vec from,
                       zm_vec heading);

// Swings a type that is built on zm_slash_type. It stays beside its owner, on that side; or takes
// the `hitbox` slice of the owner's sprite.
zm_entity *zm_swing(zm_world *world, const zm_entity *owner, const zm_type *type,
                    zm_direction side);

// Sets off a `bomb` around an entity. NULL if the pool is full.
zm_entity *zm_bomb(zm_world *world, zm_entity *owner);

// The layers that an entity's attacks hit.
uint32_t zm_opponents_of(const zm_world *world, const zm_entity *entity);

#endif
