#include "parts.h"
#include "zenmai/kit.h"

static const zm_field fields[] = {
    {"width", offsetof(zm_entity, box.w), ZM_FIELD_INT, ZM_PIXELS, 12, 1, 4096, NULL,
     "The width of its box."},
    {"height", offsetof(zm_entity, box.h), ZM_FIELD_INT, ZM_PIXELS, 14, 1, 4096, NULL,
     "The height of its box."},
    ZM_INT(zm_player, crouch_height, 9, 1, 4096, ZM_PIXELS, "Its height while crouching."),
    ZM_FLOAT(zm_player, hp, 3, 0.001, ZM_FAR, ZM_NO_UNIT,
             "Its health at the start and after each death."),
    ZM_FLOAT(zm_player, run_speed, 140, 0, ZM_FAR, ZM_SPEED, "Its top speed sideways."),
    ZM_FLOAT(zm_player, run_up_time, 0.09, 0, 60, ZM_SECONDS,
             "How long it takes to reach that speed."),
    ZM_FLOAT(zm_player, stop_time, 0.06, 0, 60, ZM_SECONDS, "How long it takes to stop from it."),
    ZM_FLOAT(zm_player, air_control, 0.65, 0, 1, ZM_NO_UNIT,
             "The share of that grip which it has in the air."),
    ZM_FLOAT(zm_player, jump_height, 52, 0, 100000, ZM_PIXELS,
             "How far a fully held jump rises, to within 1 px."),
    ZM_FLOAT(zm_player, gravity, 1200, 1, ZM_FAR, ZM_ACCELERATION,
             "The pull on it. More makes the same jump quicker."),
    ZM_FLOAT(zm_player, fall_gravity, 1.2, 0.01, 100, ZM_NO_UNIT,
             "Multiplies gravity on the way down."),
    ZM_FLOAT(zm_player, max_fall_speed, 320, 0, ZM_FAR, ZM_SPEED, "Its top speed downwards."),
    ZM_FLOAT(zm_player, jump_cut, 3.5, 1, 100, ZM_NO_UNIT,
             "Multiplies gravity in a rising jump once the button is let go."),
    ZM_FLOAT(zm_player, apex_speed, 50, 0, ZM_FAR, ZM_SPEED,
             "A held jump hangs while it moves up or down more slowly than this."),
    ZM_FLOAT(zm_player, apex_gravity, 0.5, 0.01, 1, ZM_NO_UNIT,
             "Multiplies gravity while it hangs."),
    ZM_FLOAT(zm_player, coyote_time, 0.1, 0, 60, ZM_SECONDS,
             "How long after running off an edge it can still jump."),
    ZM_FLOAT(zm_player, jump_buffer, 0.1, 0, 60, ZM_SECONDS,
             "How long before landing a press of jump still counts."),
    ZM_INT(zm_player, corner_correction, 5, 0, 4096, ZM_PIXELS,
           "How far it is nudged round a corner that its head would hit."),
    ZM_CHOICE(zm_player, drop_through, ZM_DROP_DOWN_JUMP, "down_jump, down, never",
              "What drops it through a one-way platform."),
    ZM_FLOAT(zm_player, ladder_speed, 80, 0, 100000, ZM_SPEED, "How fast it climbs."),
    ZM_FLOAT(zm_player, invulnerable_time, 1, 0, 3600, ZM_SECONDS,
             "How long it cannot be hurt after a hit."),
    ZM_FLOAT(zm_player, knock_back, 240, 0, ZM_FAR, ZM_SPEED,
             "How hard a hit throws it up and back."),
    ZM_FLOAT(zm_player, respawn_time, 0.5, 0, 3600, ZM_SECONDS, "How long it stays dead."),
    ZM_INT(zm_player, number, 0, 0, ZM_MAX_PLAYERS - 1, ZM_NO_UNIT,
           "Which of the inputs controls it."),
};

enum { MAY_ACT = ZM_MAY_JUMP | ZM_MAY_DASH | ZM_MAY_ATTACK };

static const zm_state states[] = {
    [ZM_PLAYER_IDLE] = {"idle", MAY_ACT, .input = zm_player_ground_input,
                        .update = zm_player_ground_update},
    [ZM_PLAYER_RUN] = {"run", MAY_ACT, .input = zm_player_ground_input,
                       .update = zm_player_ground_update},
    [ZM_PLAYER_AIR] = {"air", MAY_ACT, .input = zm_player_air_input, .update = zm_player_air_update,
                       .exit = zm_player_air_exit},
    [ZM_PLAYER_CROUCH] = {"crouch", MAY_ACT, .enter = zm_player_crouch_enter,
                          .input = zm_player_ground_input, .update = zm_player_ground_update},
    [ZM_PLAYER_LADDER] = {"ladder", ZM_MAY_JUMP, .enter = zm_player_ladder_enter,
                          .update = zm_player_ladder_update, .exit = zm_player_ladder_exit},
    [ZM_PLAYER_DEAD] = {"dead", 0, .update = zm_player_dead_update},
};

static void spawn(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (!zm_world_player(world, player->number))
        zm_world_set_player(world, player->number, self);
    player->standing_height = self->box.h;
    player->respawn_at = zm_box_foot(self->box);
    self->hp = player->hp;
    zm_player_settle(world, self);
}

static void update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->corner_correction = (uint16_t)player->corner_correction;
    // Under a low roof it stays short, and can walk out.
    if (self->state != ZM_PLAYER_CROUCH && self->box.h < player->standing_height)
        zm_body_set_height(world, self, player->standing_height);
    zm_player_try_jump(world, player);
    zm_state_run(world, self);
}

static const zm_animation animations[] = {
    {"idle", 0, 8, 7, true},   {"run", 1, 8, 16, true},   {"jump", 2, 2, 12, true},
    {"fall", 3, 2, 12, true},  {"crouch", 4, 2, 3, true}, {"ladder", 5, 4, 1, true},
    {"hurt", 6, 2, 14, true},  {"dead", 7, 6, 14, false}, {"win", 8, 4, 8, true},
    {"crawl", 9, 4, 10, true},
};

#define DUST .look = ZM_PARTICLE_DUST, .color = 0xd0f4e6d0, .drag = 6, .seconds = 0.35f
#define SPARKS .look = ZM_PARTICLE_SPARKLE, .spread = 360, .drag = 3

static const zm_effect effects[] = {
    {"jump", 0.05f, {DUST, .count = 3, .heading = -90, .spread = 160, .speed = 30}},
    {"land", 0.1f, {DUST, .count = 2, .heading = -10, .spread = 20, .speed = 75}},
    {"land", 0.1f, {DUST, .count = 2, .heading = -170, .spread = 20, .speed = 75}},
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
    .fields = ZM_FIELDS(fields),
    .flags = ZM_ENTITY_TOUCHES,
    .hero = true,
    .spare = ZM_MAX_PLAYERS,
    ZM_STATES(states),
    .spawn = spawn,
    .update = update,
    .hurt = zm_player_hurt,
    .die = zm_player_die,
    .sprite = {.art = "player.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
    .pose = zm_player_pose,
    ZM_EFFECTS(effects),
};

zm_player *zm_player_from(const zm_world *world, zm_entity *entity) {
    // By its table, so that a game's modified copy of the type is a player too.
    return entity && zm_entity_type(world, entity)->fields.items == fields ? as_player(entity)
                                                                           : NULL;
}
