#include "zenmai/health.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

typedef struct goal {
    zm_entity entity;
    bool needs_coins;
} goal;

static const zm_field fields[] = {
    ZM_BOOL(goal, needs_coins, false, "Whether it stays shut until every coin is taken."),
};

static bool is_open(const zm_world *world, const zm_entity *self) {
    return zm_targets_are_filled(world) && !zm_world_gauge(world) &&
           !(((const goal *)self)->needs_coins && zm_entity_next(world, &zm_coin_type, NULL));
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    if (zm_player_from(world, visitor) && is_open(world, self))
        zm_world_clear(world, visitor);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    if (!is_open(world, self))
        *pose = (zm_pose){.scale = {1, 1}, .tint = 0x90707090};
}

static const zm_animation animations[] = {{"idle", 0, 6, 8, true}};

const zm_type zm_goal_type = {
    .name = "goal",
    .help = "Clears the stage when the player touches it, once every `target` has its crate.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(goal),
    .fields = ZM_FIELDS(fields),
    .width = 16,
    .height = 32,
    .grouping = ZM_JOIN_TILES,
    .touch = touch,
    .sprite = {.art = "goal.png", .frame_width = 32, .frame_height = 32, ZM_ANIMATIONS(animations)},
    .pose = pose,
};
