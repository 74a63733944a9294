// Flying, falling and landing.
#include "parts.h"
#include "zenmai/terrain.h"

void zm_player_air_input(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    player->ladder_refused &= self->velocity.y < 0 && leaning(world, player) != 0;
    if (player->launched_tick != zm_world_tick(world))
        (void)(zm_player_try_swim(world, player) ||
               (!player->ladder_refused && zm_player_try_ladder(world, player)) ||
               zm_player_try_dive(world, player) || zm_player_try_wall(world, player) ||
               zm_player_try_jet(world, player));
}

static void steer_in_the_air(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    float wanted = steering(world, player);
    // A wall jump would gain no distance if the stick, still held to the wall, turned it straight
    // back.
    if (player->kick_ticks > 0) {
        player->kick_ticks--;
        wanted = self->facing;
    }
    if (wanted * player->drift < 0)
        player->drift = zm_approach(player->drift, 0, player->run_speed * 4 * ZM_DT);
    zm_player_steer(player, wanted * zm_player_top_speed(world, player), player->air_control);
}

void zm_player_fly(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    if (self->state != ZM_PLAYER_DIVE)
        steer_in_the_air(world, player);
    float speed = self->velocity.y;
    zm_body_move(world, self);
    if (zm_body_blocked(self, ZM_LEFT) || zm_body_blocked(self, ZM_RIGHT))
        player->drift = 0;
    if (player->head_break && zm_body_blocked(self, ZM_UP))
        zm_world_break(world, zm_box_beside(self->box, ZM_UP, 1));
    player->jumping &= speed < player->apex_speed && !zm_body_blocked(self, ZM_UP);
    if (!zm_body_grounded(self))
        return;
    self->velocity.x -= player->drift;
    player->drift = 0;
    player->kick_ticks = 0;
    player->landed_tick = zm_world_tick(world);
    player->landing_speed = speed;
    recharge(player);
    zm_world_emit(world, "land", self, speed);
    zm_player_settle(world, self);
}

void zm_player_air_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->velocity.y = zm_player_pulled(player, self->velocity.y, player->jumping,
                                        holds(world, player, ZM_BUTTON_JUMP));
    zm_player_fly(world, player);
}

void zm_player_air_exit(zm_world *world, zm_entity *self) {
    (void)world;
    as_player(self)->jumping = false;
    as_player(self)->kick_ticks = 0;
}

void zm_player_launched(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    zm_vec velocity = self->velocity;
    if (!zm_state_allows(world, self, ZM_MAY_JUMP) && self->state != ZM_PLAYER_SWIM)
        return;
    zm_state_set(world, self, has_gravity(world) ? ZM_PLAYER_AIR : ZM_PLAYER_RUN);
    self->velocity = velocity;
    player->jumping = false;
    player->buffer_ticks = player->coyote_ticks = 0;
    player->launched_tick = zm_world_tick(world);
    recharge(player);
}
