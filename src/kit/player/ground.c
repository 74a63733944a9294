// Standing, running and crouching.
#include <math.h>

#include "parts.h"

// Speed past the top speed, in the direction being held, wears off this much more slowly.
static const float overspeed_grip = 0.4f;

void zm_player_steer(zm_player *player, float wanted, float grip) {
    zm_entity *self = &player->entity;
    float target = wanted * player->run_speed;
    float speed = self->velocity.x;
    float time = speed * wanted > 0 || speed == 0 ? player->run_up_time : player->stop_time;
    if (speed * wanted > 0 && fabsf(speed) > player->run_speed)
        grip *= overspeed_grip;
    float change = fmaxf(player->run_speed, fabsf(speed)) * grip * ZM_DT / fmaxf(time, ZM_DT);
    self->velocity.x = zm_approach(speed, target, change);
    if (wanted != 0)
        self->facing = (int8_t)zm_sign(wanted);
    // At rest it is drawn on the pixel grid.
    if (self->velocity.x == 0)
        self->remainder.x = 0;
}

void zm_player_settle(zm_world *world, zm_entity *self) {
    const zm_player *player = as_player(self);
    int state =
        steering(world, player) != 0 || self->velocity.x != 0 ? ZM_PLAYER_RUN : ZM_PLAYER_IDLE;
    if (leaning(world, player) > 0)
        state = ZM_PLAYER_CROUCH;
    zm_state_set(world, self, zm_body_grounded(self) ? state : ZM_PLAYER_AIR);
}

void zm_player_ground_input(zm_world *world, zm_entity *self) {
    if (!zm_player_try_ladder(world, as_player(self)))
        zm_player_settle(world, self);
}

void zm_player_ground_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    zm_player_steer(player, self->state == ZM_PLAYER_CROUCH ? 0 : steering(world, player), 1);
    zm_body_move(world, self);
    zm_player_settle(world, self);
}

void zm_player_crouch_enter(zm_world *world, zm_entity *self) {
    const zm_player *player = as_player(self);
    zm_body_set_height(world, self, zm_min(player->crouch_height, player->standing_height));
}
