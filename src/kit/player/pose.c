// Choosing the player's picture.
#include "parts.h"
#include "zenmai/canvas.h"
#include "zenmai/ease.h"

enum {
    FLINCH_TICKS = 14,
    SQUASH_TICKS = 10,
    BLINK_TICKS = 4,
    PIXELS_A_RUNG = 6,
    AFTER_IMAGE_TICKS = 14
};

// Above 0 it is tall and thin; below, short and wide.
static float stretch_of(const zm_world *world, const zm_player *player) {
    if (player->jumping) {
        float age = (float)zm_state_age(world, &player->entity) / SQUASH_TICKS;
        return 0.25f * (1 - zm_ease(ZM_EASE_OUT_QUAD, age));
    }
    float age = (float)(zm_world_tick(world) - player->landed_tick) / SQUASH_TICKS;
    float force = zm_clamp(player->landing_speed / (player->max_fall_speed + 1), 0, 1);
    return -0.3f * force * (1 - zm_ease(ZM_EASE_OUT_QUAD, age));
}

// On a slope the box rests on one corner, which would leave the feet in the air.
static int32_t sink_into_slope(const zm_world *world, const zm_entity *self) {
    zm_box box = self->box;
    int32_t gaps[2];
    for (int i = 0; i < 2; i++)
        gaps[i] =
            zm_world_sweep(world, (zm_box){box.x + (box.w - 1) * (i + 1) / 3 + i, box.y, 1, box.h},
                           ZM_DOWN, box.w, ZM_BLOCKING, self);
    // Over a ledge, the ground is too far down to be found at all.
    int32_t gap = zm_min(gaps[0], gaps[1]);
    return gap < box.w ? gap : 0;
}

static void choose_animation(const zm_world *world, const zm_player *player, zm_pose *pose) {
    const zm_entity *self = &player->entity;
    if (self->state == ZM_PLAYER_AIR)
        pose->animation = self->velocity.y < 0 ? "jump" : "fall";
    if (self->state == ZM_PLAYER_LADDER || self->state == ZM_PLAYER_CLIMB)
        pose->seconds = player->climbed / (PIXELS_A_RUNG * (double)scale_of(world));
    if (!has_gravity(world) && zm_is_vertical((zm_direction)player->heading) &&
        self->state <= ZM_PLAYER_PUSH) {
        pose->animation = player->heading == ZM_DOWN ? "run_down" : "run_up";
        pose->seconds *= self->state != ZM_PLAYER_IDLE;
    }
    if (self->state == ZM_PLAYER_IDLE && zm_world_is_cleared(world))
        pose->animation = "win";
}

void zm_player_pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const zm_player *player = (const zm_player *)self;
    if (self->state == ZM_PLAYER_WARP) {
        pose->animation = "dive";
        pose->scale = (zm_vec){0.6f, 0.6f};
        pose->offset.y = (float)-self->box.h / 4;
        pose->rotation = (float)(zm_state_age(world, self) % 12 * 30);
    }
    if (self->state >= ZM_PLAYER_WARP)
        return;
    choose_animation(world, player, pose);
    int64_t immunity = (int64_t)self->immune_until - zm_world_tick(world);
    if (immunity > 0 && immunity > zm_ticks(player->invulnerable_time) - FLINCH_TICKS)
        pose->animation = "hurt";
    else if (immunity > 0 && immunity / BLINK_TICKS % 2)
        pose->tint = 0x60ffffff;

    if (zm_body_grounded(self) && has_gravity(world))
        pose->offset.y = (float)sink_into_slope(world, self);
    float stretch = stretch_of(world, player);
    pose->scale = (zm_vec){1 - stretch, 1 + stretch};
}

void zm_player_draw(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose) {
    const zm_player *player = (const zm_player *)self;
    zm_point foot = zm_box_foot(self->box);
    for (int i = 0; i < ZM_AFTER_IMAGES; i++) {
        zm_after_image image = player->after_images[i];
        uint32_t age = zm_world_tick(world) - image.tick;
        if (image.tick == 0 || age >= AFTER_IMAGE_TICKS)
            continue;
        zm_canvas_pose(
            canvas,
            (zm_pose){.animation = "dash",
                      .offset = {(float)(image.foot.x - foot.x), (float)(image.foot.y - foot.y)},
                      .scale = {1, 1},
                      .tint = zm_color_fade(0xb070e0ff, 1 - (float)age / AFTER_IMAGE_TICKS),
                      .mirrored = pose.mirrored});
    }
    // It turns blue while it has no dash left.
    if (player->dash && player->dashes_used >= player->dash_charges &&
        self->state != ZM_PLAYER_DEAD)
        pose.tint = zm_color_multiply(pose.tint, 0xffa0d8ff);
    zm_canvas_pose(canvas, pose);
}
