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

enum { ZM_BOSS_PHASES = 4, ZM_BOSS_ATTACKS = 8 };
enum { ZM_CHOOSE_LOOP, ZM_CHOOSE_WEIGHT, ZM_CHOOSE_SITUATION };
enum { ZM_WHEN_ALWAYS, ZM_WHEN_NEAR, ZM_WHEN_FAR, ZM_WHEN_ABOVE };

// A boss's states. Those from ZM_BOSS_CHARGE on are attacks, and so are any that a type which is
// built on zm_boss_type adds: its `attacks` settings can name them. An attack ends by entering
// ZM_BOSS_IDLE.
enum {
    ZM_BOSS_WAIT,
    ZM_BOSS_ENTER,
    ZM_BOSS_IDLE,
    ZM_BOSS_WINDUP,
    ZM_BOSS_ROAR,
    ZM_BOSS_STUNNED,
    ZM_BOSS_CHARGE,
    ZM_BOSS_LEAP,
    ZM_BOSS_VOLLEY,
    ZM_BOSS_SUMMON,
    ZM_BOSS_STATE_COUNT
};

typedef struct zm_boss_attack {
    float weight;
    int16_t state, when;
} zm_boss_attack;

typedef struct zm_boss {
    zm_enemy enemy;
    char attacks[96], attacks_2[96], attacks_3[96], attacks_4[96];
    int32_t phases, choose;
    float entrance_time, rest_time, windup_time, near_distance;
    zm_link arena;
    zm_channel channel;
    zm_class summons;

    zm_boss_attack table[ZM_BOSS_PHASES][ZM_BOSS_ATTACKS]; // A row ends at a state of 0.
    zm_box arena_box;
    zm_point home;
    int32_t phase; // From 0.
    int32_t turn;  // Attacks so far in this phase.
    int32_t next_attack;
} zm_boss;

#endif
