// What the player's files share.
#ifndef ZM_KIT_PLAYER_PARTS_H
#define ZM_KIT_PLAYER_PARTS_H

#include "zenmai/body.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { ZM_PLAYER_FIELD_COUNT = 73 };
extern const zm_field zm_player_fields[];

static inline zm_player *as_player(zm_entity *entity) {
    return (zm_player *)entity;
}

static inline bool holds(const zm_world *world, const zm_player *player, uint32_t button) {
    return (zm_world_input(world, player->number).buttons & button) != 0;
}

static inline bool presses(const zm_world *world, const zm_player *player, uint32_t button) {
    return (zm_world_pressed(world, player->number) & button) != 0;
}

// From -1 to 1 on each axis.
static inline zm_vec stick(const zm_world *world, const zm_player *player) {
    return zm_input_move(zm_world_input(world, player->number));
}

static inline float steering(const zm_world *world, const zm_player *player) {
    return stick(world, player).x;
}

// -1 for up and 1 for down. A stick must lean well that way, or running would crouch.
static inline int leaning(const zm_world *world, const zm_player *player) {
    float y = stick(world, player).y;
    return (y > 0.6f) - (y < -0.6f);
}

static inline zm_direction side_of(int sign) {
    return sign > 0 ? ZM_RIGHT : ZM_LEFT;
}

static inline float scale_of(const zm_world *world) {
    return zm_stage_scale(zm_world_stage(world));
}

static inline bool has_gravity(const zm_world *world) {
    return zm_stage_has_gravity(zm_world_stage(world));
}

static inline bool is_in(const zm_world *world, zm_box box, uint32_t surfaces) {
    return zm_world_overlap(world, box, surfaces, NULL).type != NULL;
}

// Neither dead nor in a warp.
static inline bool is_present(const zm_entity *self) {
    return (self->surface & ZM_BODY) != 0;
}

// Gives back its air jumps, dashes and jet.
static inline void recharge(zm_player *player) {
    player->air_jumps_used = player->dashes_used = player->jet_ticks_used = 0;
}

// The nearest of the eight directions to the one that is held, or else the way that it faces.
zm_vec zm_player_aim(const zm_world *world, const zm_player *player);

float zm_player_top_speed(const zm_world *world, const zm_player *player);

// A speed, a tick later, on its way to the one that is wanted. `grip` is 1 on firm ground.
float zm_player_approach(const zm_player *player, float speed, float wanted, float grip);
void zm_player_steer(zm_player *player, float wanted, float grip);

// Slows it to the pace of what it pushes this way, and pushes. False if there is nothing to push.
bool zm_player_push(zm_world *world, zm_player *player, zm_direction direction);

// Keeps the jump's forgiveness timers, and jumps or drops through if that is asked and allowed.
void zm_player_try_jump(zm_world *world, zm_player *player);
void zm_player_jump(zm_world *world, zm_player *player, float height, const char *event);

// Its speed downwards after a tick of gravity.
float zm_player_pulled(const zm_player *player, float speed, bool jumping, bool held);

// Moves it through the air, steering, and lands it.
void zm_player_fly(zm_world *world, zm_player *player);

// Each of these starts its move if that is asked and allowed, and says whether it did.
bool zm_player_try_ladder(zm_world *world, zm_player *player);
bool zm_player_try_wall(zm_world *world, zm_player *player);
bool zm_player_try_wall_jump(zm_world *world, zm_player *player);
bool zm_player_try_swim(zm_world *world, zm_player *player);
bool zm_player_try_dive(zm_world *world, zm_player *player);
bool zm_player_try_jet(zm_world *world, zm_player *player);
void zm_player_try_dash(zm_world *world, zm_player *player);
void zm_player_try_dig(zm_world *world, zm_player *player);

typedef void zm_player_part(zm_world *world, zm_entity *self);
zm_player_part zm_player_ground_input, zm_player_ground_update, zm_player_crouch_enter;
zm_player_part zm_player_air_input, zm_player_air_update, zm_player_air_exit, zm_player_launched;
zm_player_part zm_player_ladder_enter, zm_player_ladder_update, zm_player_ladder_exit;
zm_player_part zm_player_dash_update, zm_player_dash_exit;
zm_player_part zm_player_wall_slide_input, zm_player_wall_slide_update, zm_player_climb_update;
zm_player_part zm_player_swim_update, zm_player_dive_update, zm_player_jet_input,
    zm_player_jet_update;
zm_player_part zm_player_top_down_update, zm_player_grid_update;
void zm_player_hurt(zm_world *world, zm_entity *self, const zm_blow *blow);
zm_player_part zm_player_fight, zm_player_try_healing;
zm_player_part zm_player_die, zm_player_dead_update, zm_player_stop;

void zm_player_pose(const zm_world *world, const zm_entity *self, zm_pose *pose);
void zm_player_draw(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose);

#endif
