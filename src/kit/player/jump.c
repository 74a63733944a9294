// Jumping: from the ground, in the air, and down through platforms.
#include <math.h>

#include "parts.h"

// How long after the ground stops or is left its speed is still added to a jump.
enum { LIFT_TICKS = 9 };

float zm_player_pulled(const zm_player *player, float speed, bool jumping, bool held) {
    float weight = speed >= 0 ? player->fall_gravity : 1;
    if (jumping && held && fabsf(speed) < player->apex_speed)
        weight = player->apex_gravity;
    else if (jumping && !held && speed < 0)
        weight = player->jump_cut;
    return fminf(speed + player->gravity * weight * ZM_DT, player->max_fall_speed);
}

static bool rises_by(const zm_player *player, float launch, float height) {
    for (float speed = zm_player_pulled(player, -launch, true, true); speed < 0 && height > 0;) {
        height += speed * ZM_DT;
        speed = zm_player_pulled(player, speed, true, true);
    }
    return height <= 0;
}

// Found by trying the real arc, so the height holds whatever the other settings are.
static float launch_speed(const zm_player *player, float height) {
    float low = 0;
    float high = sqrtf(2 * player->gravity * height) + 2 * player->gravity * ZM_DT;
    for (int i = 0; i < 20; i++) {
        float middle = (low + high) / 2;
        *(rises_by(player, middle, height) ? &high : &low) = middle;
    }
    return high;
}

static void take_off(zm_world *world, zm_player *player) {
    player->buffer_ticks = player->coyote_ticks = 0;
    player->entity.remainder.y = 0;
    player->entity.contacts = 0;
    zm_state_set(world, &player->entity, ZM_PLAYER_AIR);
    player->entity.state_tick = zm_world_tick(world);
}

void zm_player_jump(zm_world *world, zm_player *player, float height, const char *event) {
    zm_entity *self = &player->entity;
    player->ladder_refused = self->state == ZM_PLAYER_LADDER;
    take_off(world, player);
    zm_body_set_height(world, self, player->standing_height);
    self->velocity.y = -launch_speed(player, height);
    player->jumping = true;
    zm_world_emit(world, "jump", self, 0);
    if (event)
        zm_world_emit(world, event, self, 0);
}

void zm_player_bounce(zm_world *world, zm_player *player) {
    zm_body_launch(
        world, &player->entity,
        (zm_vec){player->entity.velocity.x, -launch_speed(player, player->bounce_height)});
    player->jumping = player->entity.state == ZM_PLAYER_AIR;
}

static void jump_from_ground(zm_world *world, zm_player *player) {
    zm_player_jump(world, player, player->jump_height, NULL);
    if (player->lift_ticks > 0) {
        player->entity.velocity.x += player->lift.x - player->drift;
        player->entity.velocity.y += fminf(0, player->lift.y);
        player->drift = player->lift.x;
        player->lift_ticks = 0;
    }
}

static bool drop_through(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    bool asked = player->drop_through == ZM_DROP_DOWN ||
                 (player->drop_through == ZM_DROP_DOWN_JUMP && player->buffer_ticks > 0);
    // One pixel takes its feet past the edge, which is all of the platform that stops it.
    if (!asked || leaning(world, player) <= 0 || !zm_body_grounded(self) ||
        self->state == ZM_PLAYER_LADDER)
        return false;
    float sinking = zm_body_footing(world, self).velocity.y;
    if (!zm_body_shift(world, self, ZM_DOWN, 1, ZM_SOLID))
        return false;
    take_off(world, player);
    self->velocity.y = fmaxf(0, sinking);
    return true;
}

static void note_ground(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    bool stands = zm_body_grounded(self) && self->velocity.y >= 0;
    if (stands || self->state == ZM_PLAYER_LADDER)
        player->coyote_ticks = zm_ticks(player->coyote_time) + 1;
    player->lift_ticks -= player->lift_ticks > 0;
    if (!stands)
        return;
    zm_vec lift = zm_body_footing(world, self).velocity;
    const zm_entity *ground = zm_body_ground(world, self);
    if (lift.x != 0 || lift.y != 0 || !ground) {
        player->lift = lift;
        player->lift_ticks = LIFT_TICKS;
    }
    if (!ground && self->immune_until <= zm_world_tick(world) && is_present(self))
        player->safe_at = zm_box_foot(self->box);
}

void zm_player_try_jump(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    // A press on a spring is for the spring.
    if (presses(world, player, ZM_BUTTON_JUMP) && player->launched_tick != zm_world_tick(world))
        player->buffer_ticks = zm_ticks(player->jump_buffer) + 1;
    note_ground(world, player);
    if (zm_state_allows(world, self, ZM_MAY_JUMP) && !drop_through(world, player) &&
        player->buffer_ticks > 0) {
        if (player->coyote_ticks > 0 && self->state != ZM_PLAYER_CLIMB) {
            jump_from_ground(world, player);
        } else if (!zm_player_try_wall_jump(world, player) &&
                   player->air_jumps_used < player->air_jumps && self->state != ZM_PLAYER_DASH) {
            player->air_jumps_used++;
            zm_player_jump(world, player, player->air_jump_height, "air_jump");
        }
    }
    player->buffer_ticks -= player->buffer_ticks > 0;
    player->coyote_ticks -= player->coyote_ticks > 0;
}
