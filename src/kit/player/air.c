// Jumping and falling.
#include <math.h>

#include "parts.h"

static float pulled(const zm_player *player, float speed, bool jumping, bool held) {
    float weight = speed >= 0 ? player->fall_gravity : 1;
    if (jumping && held && fabsf(speed) < player->apex_speed)
        weight = player->apex_gravity;
    else if (jumping && !held && speed < 0)
        weight = player->jump_cut;
    return fminf(speed + player->gravity * weight * ZM_DT, player->max_fall_speed);
}

static float held_jump_height(const zm_player *player, float launch) {
    float height = 0;
    for (float speed = pulled(player, -launch, true, true);
         speed < 0 && height <= player->jump_height;) {
        height -= speed * ZM_DT;
        speed = pulled(player, speed, true, true);
    }
    return height;
}

// Found by trying the real arc, so the height holds whatever the other settings are.
static float launch_speed(const zm_player *player) {
    float low = 0;
    float high = sqrtf(2 * player->gravity * player->jump_height) + 2 * player->gravity * ZM_DT;
    for (int i = 0; i < 20; i++) {
        float middle = (low + high) / 2;
        *(held_jump_height(player, middle) < player->jump_height ? &low : &high) = middle;
    }
    return high;
}

static void take_off(zm_world *world, zm_player *player) {
    player->buffer_ticks = player->coyote_ticks = 0;
    player->entity.remainder.y = 0;
    player->entity.contacts = 0;
    zm_state_set(world, &player->entity, ZM_PLAYER_AIR);
}

static void jump(zm_world *world, zm_player *player) {
    player->ladder_refused = player->entity.state == ZM_PLAYER_LADDER;
    take_off(world, player);
    zm_body_set_height(world, &player->entity, player->standing_height);
    player->entity.velocity.y = -launch_speed(player);
    player->jumping = true;
    zm_world_emit(world, "jump", &player->entity, 0);
}

static bool drop_through(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    bool asked = player->drop_through == ZM_DROP_DOWN ||
                 (player->drop_through == ZM_DROP_DOWN_JUMP && player->buffer_ticks > 0);
    // One pixel takes its feet past the edge, which is all of the platform that stops it.
    if (!asked || leaning(world, player) <= 0 || !zm_body_grounded(self) ||
        self->state == ZM_PLAYER_LADDER || !zm_body_shift(world, self, ZM_DOWN, 1, ZM_SOLID))
        return false;
    take_off(world, player);
    return true;
}

void zm_player_try_jump(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    if (zm_world_pressed(world, player->number) & ZM_BUTTON_JUMP)
        player->buffer_ticks = zm_ticks(player->jump_buffer) + 1;
    if ((zm_body_grounded(self) && self->velocity.y >= 0) || self->state == ZM_PLAYER_LADDER)
        player->coyote_ticks = zm_ticks(player->coyote_time) + 1;
    if (zm_state_allows(world, self, ZM_MAY_JUMP) && !drop_through(world, player) &&
        player->buffer_ticks > 0 && player->coyote_ticks > 0)
        jump(world, player);
    player->buffer_ticks -= player->buffer_ticks > 0;
    player->coyote_ticks -= player->coyote_ticks > 0;
}

void zm_player_air_input(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    player->ladder_refused &= self->velocity.y < 0 && leaning(world, player) != 0;
    if (!player->ladder_refused)
        zm_player_try_ladder(world, player);
}

void zm_player_air_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    zm_player_steer(player, steering(world, player), player->air_control);
    self->velocity.y =
        pulled(player, self->velocity.y, player->jumping, holds(world, player, ZM_BUTTON_JUMP));
    float speed = self->velocity.y;
    zm_body_move(world, self);
    player->jumping &= speed < player->apex_speed && !zm_body_blocked(self, ZM_UP);
    if (!zm_body_grounded(self))
        return;
    player->landed_tick = zm_world_tick(world);
    player->landing_speed = speed;
    zm_world_emit(world, "land", self, speed);
    zm_player_settle(world, self);
}

void zm_player_air_exit(zm_world *world, zm_entity *self) {
    (void)world;
    as_player(self)->jumping = false;
}
