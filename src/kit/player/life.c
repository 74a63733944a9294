// Being hurt, dying and coming back.
#include "parts.h"
#include "zenmai/camera.h"

static float scale_of(const zm_world *world) {
    return zm_stage_scale(zm_world_stage(world));
}

void zm_player_hurt(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->immune_until = zm_world_tick(world) + (uint32_t)zm_ticks(player->invulnerable_time);
    zm_camera_shake(world, 2 * scale_of(world), 0.15f);
    if (player->knock_back == 0)
        return;
    zm_state_set(world, self, ZM_PLAYER_AIR);
    self->velocity = (zm_vec){(float)-self->facing * player->knock_back / 2, -player->knock_back};
    player->jumping = false;
    player->coyote_ticks = 0;
}

void zm_player_die(zm_world *world, zm_entity *self) {
    zm_state_set(world, self, ZM_PLAYER_DEAD);
    self->velocity = self->remainder = (zm_vec){0, 0};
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
    zm_body_set_height(world, self, player->standing_height);
    self->flags &= (uint16_t)~ZM_ENTITY_DEAD;
    self->hp = player->hp;
    self->immune_until = 0;
    player->buffer_ticks = player->coyote_ticks = 0;
    zm_player_settle(world, self);
    zm_world_emit(world, "respawn", self, 0);
}
