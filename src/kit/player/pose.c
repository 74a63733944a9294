// Choosing the player's picture.
#include "parts.h"
#include "zenmai/canvas.h"
#include "zenmai/ease.h"

enum {
    FLINCH_TICKS = 14,
    SQUASH_TICKS = 10,
    BLINK_TICKS = 4,
    CLIMB_A_SECOND = 60,
    AFTER_IMAGE_TICKS = 14,
    LAND_TICKS = 7,
    SWING_TICKS = 14,
    AIM_TICKS = 18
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
        pose->seconds = player->climbed / (CLIMB_A_SECOND * (double)scale_of(world));
    if (!has_gravity(world) && zm_is_vertical((zm_direction)player->heading) &&
        self->state <= ZM_PLAYER_PUSH) {
        pose->animation = player->heading == ZM_DOWN ? "run_down" : "run_up";
        pose->seconds *= self->state != ZM_PLAYER_IDLE;
    }
    if (self->state == ZM_PLAYER_IDLE && zm_world_is_cleared(world))
        pose->animation = "win";
}

// Starts an animation at a tick, if that was only just now.
static bool play_since(const zm_world *world, zm_pose *pose, const char *animation, uint32_t tick,
                       uint32_t length) {
    uint32_t age = zm_world_tick(world) - tick;
    if (tick == 0 || age >= length)
        return false;
    pose->animation = animation;
    pose->seconds = age / (double)ZM_TICK_RATE;
    return true;
}

static void choose_variant(const zm_world *world, const zm_player *player, zm_pose *pose) {
    const zm_entity *self = &player->entity;
    if (self->state == ZM_PLAYER_IDLE &&
        !play_since(world, pose, "idle_shoot", player->fired_tick, AIM_TICKS))
        play_since(world, pose, "land", player->landed_tick, LAND_TICKS);
    bool shooting = player->fired_tick && zm_world_tick(world) - player->fired_tick < AIM_TICKS;
    if (shooting && self->state == ZM_PLAYER_RUN)
        pose->animation = "run_shoot";
    if (shooting && self->state == ZM_PLAYER_AIR)
        pose->animation = self->velocity.y < 0 ? "jump_shoot" : "fall_shoot";
    play_since(world, pose, "attack", player->swung_tick, SWING_TICKS);
}

void zm_player_pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const zm_player *player = (const zm_player *)self;
    if (self->state == ZM_PLAYER_WARP) {
        pose->animation = "dive";
        pose->scale = (zm_vec){0.6f, 0.6f};
        pose->offset.y = (float)-self->box.h / 4;
        pose->rotation = (float)(zm_state_age(world, self) % 12 * 30);
    }
    if (!is_present(self))
        return;
    choose_animation(world, player, pose);
    choose_variant(world, player, pose);
    if (!play_since(world, pose, "hurt", self->hurt_tick, FLINCH_TICKS) && self->hurt_tick &&
        zm_world_tick(world) < self->immune_until && zm_world_tick(world) / BLINK_TICKS % 2)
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
