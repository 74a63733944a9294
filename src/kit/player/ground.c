// Standing, running, crouching, crawling and pushing.
#include <math.h>

#include "parts.h"

// Speed past the one that is wanted, in the same direction, wears off this much more slowly.
static const float overspeed_grip = 0.4f;

float zm_player_top_speed(const zm_world *world, const zm_player *player) {
    if (player->sprint && holds(world, player, ZM_BUTTON_SPRINT))
        return player->sprint_speed;
    return zm_player_is_focused(world, player) ? fminf(player->focus_speed, player->run_speed)
                                               : player->run_speed;
}

float zm_player_approach(const zm_player *player, float speed, float wanted, float grip) {
    float time = speed * wanted > 0 || speed == 0 ? player->run_up_time : player->stop_time;
    if (speed * wanted > 0 && fabsf(speed) > fmaxf(player->run_speed, fabsf(wanted)))
        grip *= overspeed_grip;
    return zm_approach(speed, wanted,
                       fmaxf(player->run_speed, fabsf(speed)) * grip * ZM_DT / fmaxf(time, ZM_DT));
}

void zm_player_steer(zm_player *player, float wanted, float grip) {
    zm_entity *self = &player->entity;
    self->velocity.x =
        player->drift + zm_player_approach(player, self->velocity.x - player->drift, wanted, grip);
    if (wanted != 0)
        self->facing = (int8_t)zm_sign(wanted);
    // At rest it is drawn on the pixel grid.
    if (self->velocity.x == 0)
        self->remainder.x = 0;
}

static int state_on_foot(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    int way = zm_sign(steering(world, player));
    // Letting go of down makes it stand on the next tick, if there is room.
    bool is_low = self->box.h < player->standing_height &&
                  zm_world_sweep(world, self->box, ZM_UP, player->standing_height - self->box.h,
                                 ZM_BLOCKING, self) < player->standing_height - self->box.h;
    if (leaning(world, player) > 0 || is_low)
        return way && (player->crawl || is_low) ? ZM_PLAYER_CRAWL : ZM_PLAYER_CROUCH;
    if (way && zm_body_load(world, self, side_of(way)) > 0)
        return ZM_PLAYER_PUSH;
    return way || self->velocity.x != 0 ? ZM_PLAYER_RUN : ZM_PLAYER_IDLE;
}

void zm_player_settle(zm_world *world, zm_entity *self) {
    if (!has_gravity(world))
        zm_state_set(world, self, ZM_PLAYER_IDLE);
    else
        zm_state_set(world, self,
                     zm_body_grounded(self) ? state_on_foot(world, as_player(self))
                                            : ZM_PLAYER_AIR);
}

void zm_player_ground_input(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (!zm_player_try_swim(world, player) && !zm_player_try_ladder(world, player) &&
        !zm_player_try_wall(world, player))
        zm_player_settle(world, self);
}

bool zm_player_push(zm_world *world, zm_player *player, zm_direction direction) {
    zm_entity *self = &player->entity;
    float mass = zm_body_load(world, self, direction);
    if (mass == 0)
        return false;
    // Whole pixels for both, so that no gap opens between them.
    int32_t pixels = zm_world_pixels(world, fminf(player->push_speed / mass, player->run_speed));
    zm_body_push(world, self, direction, pixels);
    *(zm_is_vertical(direction) ? &self->velocity.y : &self->velocity.x) =
        (float)(pixels * zm_direction_sign(direction) * ZM_TICK_RATE);
    *(zm_is_vertical(direction) ? &self->remainder.y : &self->remainder.x) = 0;
    return true;
}

void zm_player_ground_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    float top =
        self->state == ZM_PLAYER_CRAWL ? player->crawl_speed : zm_player_top_speed(world, player);
    float wanted = self->state == ZM_PLAYER_CROUCH ? 0 : steering(world, player) * top;
    player->drift = 0;
    zm_player_steer(player, wanted, zm_body_footing(world, self).grip);
    if (self->state == ZM_PLAYER_PUSH)
        zm_player_push(world, player, side_of(self->facing));
    zm_body_move(world, self);
    recharge(player);
    zm_player_settle(world, self);
}

void zm_player_crouch_enter(zm_world *world, zm_entity *self) {
    const zm_player *player = as_player(self);
    zm_body_set_height(world, self, zm_min(player->crouch_height, player->standing_height));
}
