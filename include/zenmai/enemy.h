// What enemies share. Build a type on zm_enemy_type and give it states: it then wakes near the
// camera, hurts at a touch, is stomped, knocked back and stunned, dies and drops things.
#ifndef ZENMAI_ENEMY_H
#define ZENMAI_ENEMY_H

#include "zenmai/grid.h"
#include "zenmai/weapon.h"

// The start of an enemy's struct. docs/reference.md describes its settings.
typedef struct zm_enemy {
    zm_entity entity;
    float damage, speed, gravity_scale;
    float knock_back, stun_time, invulnerable_time, regeneration;
    int32_t first_facing, score;
    zm_class drops;
    float drop_chance;
    zm_link carries;
    bool always_awake, stompable;

    uint8_t mode; // Of the world, and whether that has gravity.
    bool has_gravity;
    float pull, fall_speed; // Speed gained in a tick, and the most.
    int32_t stun_ticks;
    zm_stride stride;
} zm_enemy;

// Moves it for a tick at a velocity. Where it falls, only the sideways part counts, and a jump is
// a change to its own `velocity.y`. In grid mode it sets off for the next cell that way.
void zm_enemy_move(zm_world *world, zm_enemy *enemy, zm_vec velocity);

// Whether it is alive, awake and not reeling or in mid-step, so that its states run.
bool zm_enemy_is_active(const zm_world *world, const zm_enemy *enemy);

// The nearest living player, or NULL.
zm_entity *zm_enemy_target(const zm_world *world, const zm_enemy *enemy);

// From its middle to that player's; or, with none, far off the way that it faces.
zm_vec zm_enemy_offset(const zm_world *world, const zm_enemy *enemy);

// Turns it that way.
void zm_enemy_face(const zm_world *world, zm_enemy *enemy);

// Fires from its muzzle, with its own `damage`.
zm_projectile *zm_enemy_fire(zm_world *world, zm_enemy *enemy, const zm_type *shot, zm_vec heading);

// Spawns a body or area at its foot, or beside that if there is no room. NULL if that failed.
zm_entity *zm_enemy_spawn(zm_world *world, const zm_enemy *enemy, const zm_type *type);

#endif
