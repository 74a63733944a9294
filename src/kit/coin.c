#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    zm_player *player = zm_player_from(world, visitor);
    if (!player)
        return;
    player->coins++;
    zm_world_emit(world, "pickup", visitor, 1);
    zm_world_emit(world, "taken", self, 0);
    zm_entity_remove(world, self);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    // The spin runs along a row of coins as a wave.
    pose->seconds += (self->box.x & 1023) / (200.0 * zm_stage_scale(zm_world_stage(world)));
}

static const zm_animation animations[] = {{"spin", 0, 6, 10, true}};

static const zm_effect effects[] = {
    {"taken",
     0.5f,
     {.count = 6,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffffe08a,
      .spread = 360,
      .speed = 70,
      .drag = 5,
      .seconds = 0.4f}},
};

const zm_type zm_coin_type = {
    .name = "coin",
    .help = "Collected at a touch.",
    .placement = ZM_PLACE_AREA,
    .touch = touch,
    .sprite = {.art = "coin.png", .frame_width = 16, .frame_height = 16, ZM_ANIMATIONS(animations)},
    .pose = pose,
    ZM_EFFECTS(effects),
};
