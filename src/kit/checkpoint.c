#include "zenmai/body.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

static bool is_lit_for(const zm_player *player, const zm_entity *self) {
    return player && player->checkpoint.generation && player->checkpoint.slot == self->handle.slot;
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    zm_player *player = zm_player_from(world, visitor);
    if (!player || is_lit_for(player, self))
        return;
    // The area may be sunk into the ground; the place where the player touched it is always open.
    zm_box there = zm_box_standing(zm_box_foot(self->box), visitor->box.w, player->standing_height);
    bool is_open = !zm_world_overlap(world, there, ZM_SOLID, visitor).type;
    player->respawn_at = zm_box_foot(is_open ? there : visitor->box);
    player->checkpoint = self->handle;
    zm_world_emit(world, "checkpoint", visitor, 0);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    for (int i = 0; i < ZM_MAX_PLAYERS; i++)
        if (is_lit_for(zm_player_from(world, zm_world_player(world, i)), self))
            pose->animation = "lit";
}

static const zm_animation animations[] = {{"unlit", 0, 1, 1, false}, {"lit", 1, 4, 8, true}};

const zm_type zm_checkpoint_type = {
    .name = "checkpoint",
    .help = "Once it is touched, the player comes back here after dying.",
    .placement = ZM_PLACE_AREA,
    .width = 16,
    .height = 32,
    .touch = touch,
    .sprite = {.art = "checkpoint.png",
               .frame_width = 16,
               .frame_height = 32,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
};
