#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

enum { AIR_JUMP, DASH, SPRINT, WALL_SLIDE, WALL_JUMP, CLIMB, CRAWL, DIVE, JET, DIG, HEAD_BREAK };

typedef struct ability {
    zm_entity entity;
    int32_t grants;
} ability;

static const zm_field fields[] = {
    ZM_CHOICE(
        ability, grants, AIR_JUMP,
        "air_jump, dash, sprint, wall_slide, wall_jump, climb, crawl, dive, jet, dig, head_break",
        "The move. Each `air_jump` adds one, and each `dash` after the first adds a charge."),
};

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    zm_player *player = zm_player_from(world, visitor);
    if (!player)
        return;
    int32_t move = ((ability *)self)->grants;
    player->air_jumps += move == AIR_JUMP;
    player->dash_charges += move == DASH && player->dash;
    bool *const switches[] = {NULL,
                              &player->dash,
                              &player->sprint,
                              &player->wall_slide,
                              &player->wall_jump,
                              &player->climb,
                              &player->crawl,
                              &player->dive,
                              &player->jet,
                              &player->dig,
                              &player->head_break};
    if (switches[move])
        *switches[move] = true;
    zm_world_emit(world, "pickup", visitor, 0);
    zm_world_emit(world, "taken", self, 0);
    zm_entity_remove(world, self);
}

static const zm_animation animations[] = {{"glow", 0, 6, 10, true}};

static const zm_effect effects[] = {
    {"taken",
     0.5f,
     {.count = 24,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffbfeee6,
      .spread = 360,
      .speed = 160,
      .drag = 3,
      .seconds = 0.8f}},
};

const zm_type zm_ability_type = {
    .name = "ability",
    .help = "Grants the player a move at a touch.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(ability),
    .fields = ZM_FIELDS(fields),
    .stays_gone = true,
    .touch = touch,
    .sprite = {.art = "ability.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations)},
    ZM_EFFECTS(effects),
};
