// Swimming.
#include <math.h>

#include "parts.h"

// As shares of the swimming speed: how fast it sinks, how hard a stroke is, and the change in a
// second.
static const float sinking = 0.3f;
static const float stroke = 1.7f;
static const float response = 6;

static bool is_wet(const zm_world *world, const zm_entity *self, int32_t offset) {
    return is_in(world,
                 zm_box_offset(zm_box_rim(self->box, ZM_DOWN, 1), 0, offset - self->box.h / 2),
                 ZM_WATER);
}

bool zm_player_try_swim(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    if ((player->jumping && self->velocity.y < 0 && !is_wet(world, self, -self->box.h)) ||
        !is_wet(world, self, 0))
        return false;
    zm_state_set(world, self, ZM_PLAYER_SWIM);
    zm_world_emit(world, "splash", self, self->velocity.y);
    self->velocity.y /= 2;
    player->drift = 0;
    return true;
}

void zm_player_swim_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    recharge(player);
    if (player->buffer_ticks > 0 && !is_wet(world, self, -self->box.h / 2)) {
        zm_player_jump(world, player, player->jump_height, "splash");
        zm_player_air_update(world, self);
        return;
    }
    zm_vec held = stick(world, player);
    float change = player->swim_speed * response * ZM_DT;
    self->velocity.x = zm_approach(self->velocity.x, held.x * player->swim_speed, change);
    self->velocity.y = zm_approach(self->velocity.y,
                                   (held.y != 0 ? held.y : sinking) * player->swim_speed, change);
    self->facing = (int8_t)(held.x != 0 ? zm_sign(held.x) : self->facing);
    if (presses(world, player, ZM_BUTTON_JUMP)) {
        self->velocity.y = -stroke * player->swim_speed;
        zm_world_emit(world, "stroke", self, 0);
    }
    // It floats at the surface, and does not bob in and out.
    if (self->velocity.y < 0 && !is_wet(world, self, (int32_t)floorf(self->velocity.y * ZM_DT) - 1))
        self->velocity.y = self->remainder.y = 0;
    zm_body_move(world, self);
    if (!is_wet(world, self, 0))
        zm_player_settle(world, self);
}
