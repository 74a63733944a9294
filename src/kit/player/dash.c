// The dash and the dive: straight lines that break blocks.
#include <math.h>

#include "parts.h"
#include "zenmai/camera.h"
#include "zenmai/terrain.h"

// The share of its speed that is left when it ends; and of that, when it was going up.
static const float exit_share = 0.6f;
static const float upward_share = 0.75f;

zm_vec zm_player_aim(const zm_world *world, const zm_player *player) {
    zm_vec held = stick(world, player);
    if (held.x == 0 && held.y == 0)
        return zm_vec_rotate((zm_vec){1, 0},
                             90 * (float)(has_gravity(world)
                                              ? (int32_t)side_of(player->entity.facing)
                                              : player->heading));
    // From the right half, so that a mirrored dash is the same to the last bit.
    zm_vec aim =
        zm_vec_rotate((zm_vec){1, 0}, 45 * (float)zm_round(zm_atan2(held.y, fabsf(held.x)) / 45));
    return (zm_vec){aim.x * (float)zm_sign(held.x), aim.y};
}

void zm_player_try_dash(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    if (!player->dash || !presses(world, player, ZM_BUTTON_DASH) ||
        !zm_state_allows(world, self, ZM_MAY_DASH) || player->dashes_used >= player->dash_charges ||
        zm_world_tick(world) < player->dash_ready_tick)
        return;
    player->dashes_used++;
    zm_state_set(world, self, ZM_PLAYER_DASH);
    zm_player_stop(world, self);
    player->dash_heading = zm_player_aim(world, player);
    zm_world_emit(world, "dash", self, 0);
    zm_camera_shake(world, 1.5f * scale_of(world), 0.1f);
}

static void break_what_is_ahead(zm_world *world, const zm_entity *self, zm_direction direction,
                                float speed) {
    int32_t reach = (int32_t)ceilf(fabsf(speed) * ZM_DT) + 1;
    // Only what it could run into: nothing behind a wall.
    for (int32_t open = 0; speed != 0 && open < reach;) {
        open = zm_world_sweep(world, self->box, direction, reach, ZM_BLOCKING, self);
        if (open < reach &&
            !zm_world_break(world,
                            zm_box_beside(zm_box_moved(self->box, direction, open), direction, 1)))
            return;
    }
}

// A level dash that would just catch a ledge goes over it.
static void clear_ledge(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    zm_direction ahead = side_of(self->facing);
    int32_t reach = (int32_t)ceilf(player->dash_speed * ZM_DT);
    int32_t open = zm_world_sweep(world, self->box, ahead, reach, ZM_BLOCKING, self);
    for (int32_t rise = 1; open < reach && rise <= player->corner_correction; rise++) {
        if (zm_world_sweep(world, zm_box_offset(self->box, 0, -rise), ahead, reach, ZM_BLOCKING,
                           self) == reach) {
            zm_body_shift(world, self, ZM_UP, rise, ZM_BLOCKING);
            return;
        }
    }
}

void zm_player_dash_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    int32_t age = (int32_t)zm_state_age(world, self) - zm_ticks(player->dash_freeze);
    if (age <= 0 && (steering(world, player) != 0 || stick(world, player).y != 0))
        player->dash_heading = zm_player_aim(world, player);
    zm_vec heading = player->dash_heading;
    self->facing = (int8_t)(heading.x != 0 ? zm_sign(heading.x) : self->facing);
    if (age < 0)
        return;
    int32_t length = zm_max(1, zm_ticks(player->dash_time));
    player->after_images[zm_min(age, length - 1) * ZM_AFTER_IMAGES / length] =
        (zm_after_image){zm_box_foot(self->box), zm_world_tick(world)};
    self->velocity = (zm_vec){heading.x * player->dash_speed, heading.y * player->dash_speed};
    break_what_is_ahead(world, self, side_of(self->facing), self->velocity.x);
    break_what_is_ahead(world, self, heading.y > 0 ? ZM_DOWN : ZM_UP, self->velocity.y);
    if (heading.y == 0 && !zm_body_grounded(self) && has_gravity(world))
        clear_ledge(world, player);
    zm_body_move(world, self);
    if (age + 1 < length)
        return;
    self->velocity.x *= exit_share;
    self->velocity.y *= exit_share * (heading.y < 0 && has_gravity(world) ? upward_share : 1);
    zm_player_settle(world, self);
}

void zm_player_dash_exit(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    player->dash_ready_tick = zm_world_tick(world) + 1 + (uint32_t)zm_ticks(player->dash_cooldown);
}

bool zm_player_try_dive(zm_world *world, zm_player *player) {
    if (!player->dive || leaning(world, player) <= 0 || player->lean > 0)
        return false;
    zm_state_set(world, &player->entity, ZM_PLAYER_DIVE);
    zm_player_stop(world, &player->entity);
    zm_world_emit(world, "dive", &player->entity, 0);
    return true;
}

void zm_player_dive_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (zm_player_try_swim(world, player))
        return;
    self->velocity.y = player->dive_speed;
    break_what_is_ahead(world, self, ZM_DOWN, self->velocity.y);
    zm_player_fly(world, player);
    if (zm_body_grounded(self))
        zm_camera_shake(world, 3 * scale_of(world), 0.15f);
}
