// The built-in player, for types that act on it. docs/reference.md describes its settings.
#ifndef ZENMAI_PLAYER_H
#define ZENMAI_PLAYER_H

#include "zenmai/entity.h"

enum {
    ZM_PLAYER_IDLE,
    ZM_PLAYER_RUN,
    ZM_PLAYER_AIR,
    ZM_PLAYER_CROUCH,
    ZM_PLAYER_LADDER,
    ZM_PLAYER_DEAD,
};

enum { ZM_DROP_DOWN_JUMP, ZM_DROP_DOWN, ZM_DROP_NEVER };

typedef struct zm_player {
    zm_entity entity;

    // Settings. A change takes effect on the next tick.
    int32_t number;
    int32_t crouch_height;
    int32_t corner_correction;
    int32_t drop_through;
    float hp;
    float run_speed, run_up_time, stop_time, air_control;
    float gravity, fall_gravity, max_fall_speed;
    float jump_height, jump_cut, apex_speed, apex_gravity;
    float coyote_time, jump_buffer;
    float ladder_speed;
    float invulnerable_time, knock_back, respawn_time;

    // State.
    zm_point respawn_at; // Its foot.
    zm_handle checkpoint;
    int32_t standing_height;
    int32_t coins;
    int32_t coyote_ticks, buffer_ticks; // How much longer each forgiveness lasts.
    int32_t climbed;                    // Pixels, to pace the animation.
    uint32_t landed_tick;
    float landing_speed;
    bool jumping;        // Rising from a jump of its own.
    bool ladder_refused; // It jumped off a ladder, and has not stopped rising or let go of up.
} zm_player;

// The entity as a player, or NULL if it is something else.
zm_player *zm_player_from(const zm_world *world, zm_entity *entity);

#endif
