#include "zenmai/body.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

static bool is_lit_for(const zm_player *player, const zm_entity *self) {
    return player && player->checkpoint.generation && player->checkpoint.slot == self->handle.slot;
}

// Whether a player who appears in a box comes to rest unharmed, on ground that will still be there.
static bool is_safe(const zm_world *world, const zm_entity *player, zm_box box) {
    const zm_stage *stage = zm_world_stage(world);
    zm_box map = zm_stage_bounds(stage);
    int32_t abyss = zm_stage_has_gravity(stage) ? map.y + map.h - box.y : 1;
    int32_t drop = zm_stage_has_gravity(stage)
                       ? zm_world_sweep(world, box, ZM_DOWN, abyss, ZM_BLOCKING | ZM_WATER, player)
                       : 0;
    zm_hit met =
        zm_world_overlap(world, (zm_box){box.x, box.y, box.w, box.h + drop}, ZM_TOUCHABLE, player);
    bool is_firm = !zm_world_overlap(world, zm_box_beside(zm_box_offset(box, 0, drop), ZM_DOWN, 1),
                                     ZM_BLOCKING, player)
                        .entity ||
                   !zm_stage_has_gravity(stage);
    return drop < abyss && is_firm && !(met.type && !met.entity) &&
           !zm_world_overlap(world, box, ZM_SOLID, player).type;
}

// The area may be sunk into the ground, or hang over a pit.
static zm_box place_on(const zm_world *world, const zm_entity *self, const zm_player *player) {
    zm_point foot = zm_box_foot(self->box);
    if (zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_TOP_DOWN)
        foot.y -= zm_max(0, self->box.h - player->standing_height) / 2;
    return zm_box_standing(foot, player->entity.box.w, player->standing_height);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    zm_player *player = zm_player_from(world, visitor);
    if (!player || is_lit_for(player, self))
        return;
    zm_box there = place_on(world, self, player);
    player->respawn_at = player->safe_at;
    if (is_safe(world, visitor, there))
        player->respawn_at = zm_box_foot(there);
    else if (is_safe(world, visitor, visitor->box))
        player->respawn_at = zm_box_foot(visitor->box);
    player->checkpoint = self->handle;
    zm_world_emit(world, "checkpoint", visitor, 0);
}

void zm_player_return_to(zm_world *world, zm_player *player, const zm_entity *checkpoint,
                         zm_point offset) {
    zm_entity *self = &player->entity;
    zm_box box = place_on(world, checkpoint, player);
    if (!is_safe(world, self, box))
        box = zm_box_offset(box, offset.x, offset.y);
    if (!is_safe(world, self, box))
        return;
    zm_body_teleport(world, self, (zm_point){box.x, box.y});
    zm_player_settle(world, self);
    player->respawn_at = player->safe_at = zm_box_foot(box);
    player->checkpoint = checkpoint->handle;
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
    .grouping = ZM_JOIN_TILES,
    .touch = touch,
    .sprite = {.art = "checkpoint.png",
               .frame_width = 16,
               .frame_height = 32,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
};
