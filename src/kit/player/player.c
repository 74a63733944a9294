#include <math.h>

#include "parts.h"
#include "zenmai/combat.h"
#include "zenmai/emitter.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"

enum { MAY_ACT = ZM_MAY_JUMP | ZM_MAY_DASH | ZM_MAY_ATTACK };

#define ON_FOOT .input = zm_player_ground_input, .update = zm_player_ground_update

static void vanish(zm_world *world, zm_entity *self) {
    zm_player_stop(world, self);
    zm_body_set_ghost(world, self, true);
}

static void reappear(zm_world *world, zm_entity *self) {
    zm_body_set_ghost(world, self, false);
}

static const zm_state states[] = {
    [ZM_PLAYER_IDLE] = {"idle", MAY_ACT, ON_FOOT},
    [ZM_PLAYER_RUN] = {"run", MAY_ACT, ON_FOOT},
    [ZM_PLAYER_AIR] = {"air", MAY_ACT, .input = zm_player_air_input, .update = zm_player_air_update,
                       .exit = zm_player_air_exit},
    [ZM_PLAYER_CROUCH] = {"crouch", MAY_ACT, .enter = zm_player_crouch_enter, ON_FOOT},
    [ZM_PLAYER_CRAWL] = {"crawl", MAY_ACT, .enter = zm_player_crouch_enter, ON_FOOT},
    [ZM_PLAYER_PUSH] = {"push", MAY_ACT, ON_FOOT},
    [ZM_PLAYER_LADDER] = {"ladder", ZM_MAY_JUMP | ZM_MAY_DASH, .enter = zm_player_ladder_enter,
                          .update = zm_player_ladder_update, .exit = zm_player_ladder_exit},
    [ZM_PLAYER_DASH] = {"dash", ZM_MAY_JUMP, .update = zm_player_dash_update,
                        .exit = zm_player_dash_exit},
    [ZM_PLAYER_WALL_SLIDE] = {"wall_slide", MAY_ACT, .input = zm_player_wall_slide_input,
                              .update = zm_player_wall_slide_update},
    [ZM_PLAYER_CLIMB] = {"climb", ZM_MAY_JUMP | ZM_MAY_DASH, .enter = zm_player_stop,
                         .update = zm_player_climb_update},
    [ZM_PLAYER_SWIM] = {"swim", ZM_MAY_DASH | ZM_MAY_ATTACK, .update = zm_player_swim_update},
    [ZM_PLAYER_DIVE] = {"dive", ZM_MAY_JUMP | ZM_MAY_DASH, .update = zm_player_dive_update},
    [ZM_PLAYER_JET] = {"jet", MAY_ACT, .input = zm_player_jet_input,
                       .update = zm_player_jet_update},
    [ZM_PLAYER_WARP] = {"warp", 0, .enter = vanish, .exit = reappear},
    [ZM_PLAYER_DEAD] = {"dead", 0, .enter = zm_player_stop, .update = zm_player_dead_update},
};

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_hit hazard = zm_world_overlap(world, self->box, ZM_TOUCHABLE, self);
    if (zm_plan_count(plan, "player", as_player(self)->number)) {
        zm_plan_warn(plan, "is ignored, as that player has a start already");
        zm_entity_remove(world, self);
        return;
    }
    zm_plan_announce(plan, "player", as_player(self)->number);
    if (hazard.type && !hazard.entity)
        zm_plan_warn(plan, "starts in the %s", hazard.type->name);
    zm_volley base = zm_volley_defaults(zm_world_stage(world));
    zm_plan_pattern(plan, world, "pattern", as_player(self)->pattern, &base);
    zm_plan_pattern(plan, world, "focus_pattern", as_player(self)->focus_pattern, &base);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    if (!zm_plan_count(plan, "player", 0))
        zm_plan_warn(plan, "has the number %d, but the keyboard and pads control number 0",
                     as_player(self)->number);
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (!zm_world_player(world, player->number))
        zm_world_set_player(world, player->number, self);
    player->standing_height = self->box.h;
    player->respawn_at = player->safe_at = zm_box_foot(self->box);
    player->heading = side_of(self->facing);
    self->hp = self->max_hp = player->hp;
    player->max_magic = fmaxf(player->max_magic, player->magic);
    zm_player_settle(world, self);
}

static void move_freely(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    // Under a low roof it stays short, and can walk out.
    bool is_low = self->state == ZM_PLAYER_CROUCH || self->state == ZM_PLAYER_CRAWL;
    if (!is_low && self->box.h < player->standing_height && self->state != ZM_PLAYER_WARP)
        zm_body_set_height(world, self, player->standing_height);
    zm_player_try_dig(world, player);
    zm_player_try_dash(world, player);
    if (has_gravity(world))
        zm_player_try_jump(world, player);
    if (!has_gravity(world) && self->state <= ZM_PLAYER_PUSH)
        zm_player_top_down_update(world, self);
    else
        zm_state_run(world, self);
    player->lean = leaning(world, player);
}

static void update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->corner_correction = (uint16_t)player->corner_correction;
    player->feet_before = self->box.y + self->box.h;
    if (zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID)
        zm_player_grid_update(world, self);
    else
        move_freely(world, self);
    zm_player_fight(world, self);
    zm_player_try_healing(world, self);
    zm_entity_regenerate(world, self, player->regeneration);
}

static const zm_animation animations[] = {
    {"idle", 0, 8, 7, true},          {"run", 1, 8, 16, true},
    {"jump", 2, 2, 12, true},         {"fall", 3, 2, 12, true},
    {"crouch", 4, 2, 3, true},        {"ladder", 5, 4, 10, true},
    {"hurt", 6, 2, 14, true},         {"dead", 7, 6, 14, false},
    {"win", 8, 4, 8, true},           {"crawl", 9, 4, 10, true},
    {"dash", 10, 2, 16, true},        {"wall_slide", 11, 2, 10, true},
    {"climb", 12, 4, 10, true},       {"swim", 13, 4, 7, true},
    {"dive", 14, 2, 14, true},        {"jet", 15, 2, 20, true},
    {"push", 16, 4, 8, true},         {"attack", 17, 4, 18, false},
    {"idle_shoot", 18, 2, 12, false}, {"run_shoot", 19, 8, 16, true},
    {"jump_shoot", 20, 1, 1, false},  {"fall_shoot", 21, 1, 1, false},
    {"land", 22, 2, 16, false},       {"run_down", 23, 4, 10, true},
    {"run_up", 24, 4, 10, true},
};

#define DUST .look = ZM_PARTICLE_DUST, .color = 0xd0f4e6d0, .drag = 6, .seconds = 0.35f
#define SPARKS .look = ZM_PARTICLE_SPARKLE, .spread = 360, .drag = 3

static const zm_effect effects[] = {
    {"jump", 0.05f, {DUST, .count = 3, .heading = -90, .spread = 160, .speed = 30}},
    {"land", 0.1f, {DUST, .count = 2, .heading = -10, .spread = 20, .speed = 75}},
    {"land", 0.1f, {DUST, .count = 2, .heading = -170, .spread = 20, .speed = 75}},
    {"air_jump", 0, {DUST, .count = 6, .heading = 90, .spread = 200, .speed = 70}},
    {"wall_jump", 0.2f, {DUST, .count = 4, .spread = 360, .speed = 45}},
    {"dash", 0.5f, {SPARKS, .count = 8, .color = 0xffbfeee6, .speed = 90, .seconds = 0.3f}},
    {"scrape", 0.1f, {DUST, .count = 1, .heading = -90, .spread = 90, .speed = 25}},
    {"jet", 0, {DUST, .count = 2, .heading = 90, .spread = 40, .speed = 120}},
    {"dig",
     0.3f,
     {.count = 8,
      .look = ZM_PARTICLE_DOT,
      .color = 0xffd9a066,
      .heading = -90,
      .spread = 200,
      .speed = 130,
      .gravity = 600,
      .seconds = 0.4f}},
    {"splash",
     0.5f,
     {.count = 10,
      .look = ZM_PARTICLE_DOT,
      .color = 0xffbfeee6,
      .heading = -90,
      .spread = 100,
      .speed = 150,
      .gravity = 600,
      .seconds = 0.45f}},
    {"graze", 0.5f, {SPARKS, .count = 2, .color = ZM_WHITE, .speed = 120, .seconds = 0.25f}},
    {"warp", 0.5f, {SPARKS, .count = 10, .color = 0xffc08cff, .speed = 90, .seconds = 0.4f}},
    {"hurt", 0.5f, {SPARKS, .count = 6, .color = 0xffff7a6b, .speed = 110, .seconds = 0.3f}},
    {"die",
     0.5f,
     {.count = 9,
      .look = ZM_PARTICLE_COG,
      .color = ZM_WHITE,
      .heading = -90,
      .spread = 150,
      .speed = 220,
      .gravity = 700,
      .seconds = 0.6f}},
    {"heal",
     0.5f,
     {SPARKS, .count = 10, .color = 0xff8fe07a, .speed = 60, .gravity = -120, .seconds = 0.6f}},
    {"respawn", 0.5f, {SPARKS, .count = 10, .color = 0xffbfeee6, .speed = 80, .seconds = 0.45f}},
    {"checkpoint", 1, {SPARKS, .count = 12, .color = 0xffffe08a, .speed = 90, .seconds = 0.6f}},
    {"goal",
     1,
     {SPARKS, .count = 40, .color = 0xffffe08a, .speed = 240, .gravity = 120, .seconds = 1.4f}},
};

const zm_type zm_player_type = {
    .name = "player",
    .help = "The start. Without one, the player starts on open ground.",
    .placement = ZM_PLACE_BODY,
    .size = sizeof(zm_player),
    .fields = {zm_player_fields, ZM_PLAYER_FIELD_COUNT},
    .flags = ZM_ENTITY_TOUCHES | ZM_ENTITY_PENNED,
    .layers = ZM_LAYER_PLAYERS,
    .role = ZM_ROLE_PLAYER,
    .hero = true,
    .spare = ZM_MAX_PLAYERS,
    ZM_STATES(states),
    .prepare = prepare,
    .check = check,
    .spawn = spawn,
    .update = update,
    .hurt = zm_player_hurt,
    .die = zm_player_die,
    .launched = zm_player_launched,
    .sprite = {.art = "player.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
    .pose = zm_player_pose,
    .draw = zm_player_draw,
    ZM_EFFECTS(effects),
};

zm_player *zm_player_from(const zm_world *world, zm_entity *entity) {
    return entity && zm_entity_type(world, entity)->role == ZM_ROLE_PLAYER ? as_player(entity)
                                                                           : NULL;
}
