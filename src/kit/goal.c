#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    (void)self;
    if (zm_player_from(world, visitor))
        zm_world_clear(world, visitor);
}

static const zm_animation animations[] = {{"idle", 0, 6, 8, true}};

const zm_type zm_goal_type = {
    .name = "goal",
    .help = "Clears the stage when the player touches it.",
    .placement = ZM_PLACE_AREA,
    .width = 16,
    .height = 32,
    .touch = touch,
    .sprite = {.art = "goal.png", .frame_width = 32, .frame_height = 32, ZM_ANIMATIONS(animations)},
};
