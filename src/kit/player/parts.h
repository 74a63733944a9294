// What the player's files share. Its states are in ground.c, air.c, ladder.c and life.c.
#ifndef ZM_KIT_PLAYER_PARTS_H
#define ZM_KIT_PLAYER_PARTS_H

#include "zenmai/body.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

static inline zm_player *as_player(zm_entity *entity) {
    return (zm_player *)entity;
}

static inline bool holds(const zm_world *world, const zm_player *player, uint32_t button) {
    return (zm_world_input(world, player->number).buttons & button) != 0;
}

// Sideways, from -1 to 1.
static inline float steering(const zm_world *world, const zm_player *player) {
    return zm_input_move(zm_world_input(world, player->number)).x;
}

// -1 for up and 1 for down. A stick must lean well that way, or running would crouch.
static inline int leaning(const zm_world *world, const zm_player *player) {
    float y = zm_input_move(zm_world_input(world, player->number)).y;
    return (y > 0.6f) - (y < -0.6f);
}

// Speeds up or slows down towards a share of the running speed. `grip` is 1 on the ground.
void zm_player_steer(zm_player *player, float wanted, float grip);

// Enters whichever of idle, run, crouch and air fits.
void zm_player_settle(zm_world *world, zm_entity *self);
void zm_player_ground_input(zm_world *world, zm_entity *self);
void zm_player_ground_update(zm_world *world, zm_entity *self);
void zm_player_crouch_enter(zm_world *world, zm_entity *self);

// Keeps the jump's forgiveness timers, and jumps or drops through if that is asked and allowed.
void zm_player_try_jump(zm_world *world, zm_player *player);
void zm_player_air_input(zm_world *world, zm_entity *self);
void zm_player_air_update(zm_world *world, zm_entity *self);
void zm_player_air_exit(zm_world *world, zm_entity *self);

bool zm_player_try_ladder(zm_world *world, zm_player *player);
void zm_player_ladder_enter(zm_world *world, zm_entity *self);
void zm_player_ladder_update(zm_world *world, zm_entity *self);
void zm_player_ladder_exit(zm_world *world, zm_entity *self);

void zm_player_hurt(zm_world *world, zm_entity *self);
void zm_player_die(zm_world *world, zm_entity *self);
void zm_player_dead_update(zm_world *world, zm_entity *self);

void zm_player_pose(const zm_world *world, const zm_entity *self, zm_pose *pose);

#endif
