// Being hurt, dying and coming back.
#include "parts.h"
#include "zenmai/camera.h"

void zm_player_stop(zm_world *world, zm_entity *self) {
    (void)world;
    zm_player *player = as_player(self);
    self->velocity = self->remainder = (zm_vec){0, 0};
    player->drift = 0;
    player->stride = (zm_stride){{0}};
    player->queued_count = 0;
}

void zm_player_hurt(zm_world *world, zm_entity *self, const zm_blow *blow) {
    zm_player *player = as_player(self);
    self->immune_until = zm_world_tick(world) + (uint32_t)zm_ticks(player->invulnerable_time);
    zm_camera_shake(world, 2 * scale_of(world), 0.15f);
    float force = player->knock_back * blow->knock_back;
    if (force == 0 || zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID)
        return;
    zm_state_set(world, self, has_gravity(world) ? ZM_PLAYER_AIR : ZM_PLAYER_IDLE);
    zm_player_stop(world, self);
    zm_vec away = blow->heading;
    if (away.x == 0 && (away.y == 0 || has_gravity(world)))
        away = has_gravity(world) ? (zm_vec){(float)-self->facing, 0}
                                  : zm_vec_rotate((zm_vec){-1, 0}, 90 * (float)player->heading);
    self->velocity = has_gravity(world)
                         ? (zm_vec){(float)zm_sign(away.x) * force / 2, -force}
                         : zm_vec_rotate((zm_vec){force, 0}, zm_atan2(away.y, away.x));
    player->jumping = false;
    player->coyote_ticks = 0;
}

void zm_player_die(zm_world *world, zm_entity *self) {
    zm_state_set(world, self, ZM_PLAYER_DEAD);
    zm_camera_shake(world, 4 * scale_of(world), 0.25f);
}

void zm_player_dead_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if ((int32_t)zm_state_age(world, self) < zm_ticks(player->respawn_time))
        return;
    // It may have been crouching when it reached the checkpoint, so it starts short and then rises.
    self->box.h = zm_min(player->crouch_height, player->standing_height);
    zm_box box = zm_box_standing(player->respawn_at, self->box.w, self->box.h);
    zm_body_teleport(world, self, (zm_point){box.x, box.y});
    // A crate or a door may be there by now.
    if (!zm_body_make_room(world, self, 8 * zm_stage_config(zm_world_stage(world))->world.unit))
        return;
    zm_entity_revive(world, self);
    zm_body_set_height(world, self, player->standing_height);
    recharge(player);
    self->immune_until = self->hurt_tick = 0;
    player->buffer_ticks = player->coyote_ticks = 0;
    zm_player_settle(world, self);
    zm_world_emit(world, "respawn", self, 0);
}
