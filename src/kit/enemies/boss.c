// A boss's fight: its entrance, arena, phases and end.
#include "boss.h"

#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/channel.h"
#include "zenmai/kit.h"

enum { ROAR_TICKS = 50, STUNNED_TICKS = 70, DEATH_TICKS = 100, TICKS_A_BLAST = 8 };

#define PHASE_FIELD(index, suffix, member, type, unit, max, help)                                  \
    {                                                                                              \
#member suffix, offsetof(zm_boss, phase_settings[index].member), type, unit, 0, 0, max,    \
            NULL, help                                                                             \
    }
#define PHASE_TEXT(index, suffix, member, unit, help)                                              \
    PHASE_FIELD(index, suffix, member, ZM_FIELD_TEXT, unit, sizeof((zm_boss_phase *)0)->member,    \
                help)
#define PHASE(index, suffix, attacks_help, pattern_help, title_help, limit_help, bonus_help)       \
    PHASE_TEXT(index, suffix, attacks, ZM_NO_UNIT, attacks_help),                                  \
        PHASE_TEXT(index, suffix, pattern, ZM_BULLET_PATTERN, pattern_help),                       \
        PHASE_TEXT(index, suffix, title, ZM_NO_UNIT, title_help),                                  \
        PHASE_FIELD(index, suffix, time_limit, ZM_FIELD_FLOAT, ZM_SECONDS, 3600, limit_help),      \
        PHASE_FIELD(index, suffix, bonus, ZM_FIELD_INT, ZM_NO_UNIT, 100000000, bonus_help)
#define AS_BEFORE "By default, as in the phase before."
#define LATER_PHASE(number)                                                                        \
    PHASE((number)-1, "_" #number, AS_BEFORE, AS_BEFORE, "That phase's name.", AS_BEFORE, AS_BEFORE)

static const zm_field fields[] = {
    ZM_LINK(zm_boss, arena,
            "A rectangle. The fight starts when a player is inside it, and locks them in. By "
            "default, a view's worth around the boss."),
    ZM_INT(zm_boss, phases, 3, 1, ZM_BOSS_PHASES, ZM_NO_UNIT,
           "How many equal parts its health is in. Each is quicker than the last."),
    PHASE(0, "",
          "Its attacks, with commas between: `charge`, `leap`, `volley`, `summon` or `hover`, each "
          "with a weight or `near`, `far` or `above` if you like.",
          "Bullets that it fires throughout the phase, as an emitter does. It then hovers, unless "
          "it is given attacks.",
          "The phase's name, which is shown by the gauge.",
          "How long the phase lasts at most. 0 for no limit.",
          "What beating the phase in time scores, if no player was hurt or set off a bomb."),
    LATER_PHASE(2),
    LATER_PHASE(3),
    LATER_PHASE(4),
    LATER_PHASE(5),
    LATER_PHASE(6),
    ZM_CHOICE(zm_boss, choose, ZM_CHOOSE_LOOP, "loop, weight, situation",
              "Whether it takes them in order, by weight, or by weight among those that suit where "
              "the player is."),
    ZM_FLOAT(zm_boss, near_distance, 80, 0, ZM_FAR, ZM_PIXELS, "What counts as `near`."),
    ZM_FLOAT(zm_boss, entrance_time, 1.5, 0, 3600, ZM_SECONDS, "How long its entrance takes."),
    ZM_FLOAT(zm_boss, rest_time, 1, 0, 3600, ZM_SECONDS, "How long it rests after an attack."),
    ZM_FLOAT(zm_boss, windup_time, 0.6, 0, 3600, ZM_SECONDS, "How long it warns of the next."),
    ZM_CLASS(zm_boss, summons, "What `summon` calls. By default, walkers."),
    ZM_CUTSCENE(zm_boss, cutscene, "One that plays as the first fight with it begins."),
    ZM_CHANNEL(zm_boss, channel, "If this is set, the channel is on once the boss is beaten."),
};

static const zm_default defaults[] = {
    {"hp", 24},
    {"speed", 45},
    {"score", 5000},
    {"stompable", false},
    {"knock_back", 0},
    {"stun_time", 0},
    {"invulnerable_time", 0.1},
    {"always_awake", true},
    {"width", 30},
    {"height", 42},
};

static zm_box usual_arena(const zm_stage *stage, zm_box boss) {
    const zm_config *config = zm_stage_config(stage);
    zm_box map = zm_stage_bounds(stage);
    zm_point middle = zm_box_center(boss);
    zm_box arena = {middle.x - config->view.width / 2,
                    middle.y - config->view.height * (zm_stage_has_gravity(stage) ? 3 : 2) / 4,
                    config->view.width, config->view.height};
    if (config->camera.limits) {
        arena.x = zm_max(map.x, zm_min(arena.x, map.x + map.w - arena.w));
        arena.y = zm_max(map.y, zm_min(arena.y, map.y + map.h - arena.h));
    }
    return arena;
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_boss_read_attacks(plan, world, boss);
    zm_boss_check_phases(plan, world, boss);
    boss->arena_box = zm_plan_box(plan, boss->arena);
    if (boss->arena && !zm_box_contains(boss->arena_box, zm_box_center(self->box)))
        zm_plan_flaw(plan, "is outside its arena, which must be a rectangle around it");
    if (boss->channel)
        zm_plan_announce(plan, "signal", boss->channel);
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_enemy_type.spawn(world, self);
    boss->home = (zm_point){self->box.x, self->box.y};
    if (zm_box_is_empty(boss->arena_box))
        boss->arena_box = usual_arena(zm_world_stage(world), self->box);
    if (boss->table[0][0].state == 0)
        zm_boss_read_attacks(NULL, world, boss);
}

static void stand(zm_world *world, zm_entity *self) {
    zm_enemy_move(world, (zm_enemy *)self, (zm_vec){0, 0});
}

static void stand_until(zm_world *world, zm_entity *self, int32_t ticks, int next) {
    stand(world, self);
    if ((int64_t)zm_state_age(world, self) >= ticks)
        zm_state_set(world, self, next);
}

static void shield(zm_world *world, zm_entity *self) {
    (void)world;
    self->immune_until = UINT32_MAX;
}

static void unshield(zm_world *world, zm_entity *self) {
    (void)world;
    self->immune_until = 0;
}

// Under gravity only its sides are walls, and a hand seldom draws its bottom right on the floor.
static bool is_in_arena(const zm_boss *boss, zm_box box) {
    return zm_box_encloses(boss->arena_box,
                           boss->enemy.has_gravity ? zm_box_rim(box, ZM_UP, 1) : box);
}

static void wait(zm_world *world, zm_entity *self) {
    const zm_boss *boss = (zm_boss *)self;
    stand(world, self);
    const zm_entity *player = zm_enemy_target(world, &boss->enemy);
    if (player && (player->surface & ZM_BODY) && is_in_arena(boss, player->box) &&
        !zm_world_gauge(world))
        zm_state_set(world, self, ZM_BOSS_ENTER);
}

static void roar(zm_world *world, zm_entity *self) {
    shield(world, self);
    zm_enemy_face(world, (zm_enemy *)self);
    zm_camera_shake(world, 3 * zm_stage_scale(zm_world_stage(world)), 0.8f);
    zm_world_emit(world, self->state == ZM_BOSS_ENTER ? "enter" : "phase", self,
                  (float)((zm_boss *)self)->phase + 1);
}

static void begin_fight(zm_world *world, zm_entity *self) {
    zm_camera_lock(world, ((zm_boss *)self)->arena_box);
    zm_world_set_gauge(world, self);
    zm_boss *boss = (zm_boss *)self;
    if (*boss->cutscene && !boss->has_spoken)
        zm_world_request(world, "cutscene", boss->cutscene);
    boss->has_spoken = true;
    roar(world, self);
}

static void end_fight(zm_world *world, const zm_entity *self) {
    if (zm_world_gauge(world) != self)
        return;
    zm_camera_lock(world, (zm_box){0});
    zm_world_set_gauge(world, NULL);
}

static void enter(zm_world *world, zm_entity *self) {
    stand_until(world, self, zm_ticks(((zm_boss *)self)->entrance_time), ZM_BOSS_IDLE);
}

static void rest(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_enemy_face(world, &boss->enemy);
    stand_until(world, self, zm_ticks(boss->rest_time / zm_boss_pace(boss)), ZM_BOSS_WINDUP);
}

static void choose(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    boss->next_attack = zm_boss_choose(world, boss);
    zm_world_emit(world, "windup", self, (float)boss->next_attack);
}

static void wind_up(zm_world *world, zm_entity *self) {
    const zm_boss *boss = (zm_boss *)self;
    stand_until(world, self, zm_ticks(boss->windup_time / zm_boss_pace(boss)), boss->next_attack);
}

static void recover(zm_world *world, zm_entity *self) {
    stand_until(world, self, self->state == ZM_BOSS_ROAR ? ROAR_TICKS : STUNNED_TICKS,
                self->state == ZM_BOSS_ROAR ? ZM_BOSS_WINDUP : ZM_BOSS_IDLE);
}

static const zm_state states[] = {
    [ZM_BOSS_WAIT] = {"wait", .enter = shield, .update = wait},
    [ZM_BOSS_ENTER] = {"enter", .enter = begin_fight, .update = enter, .exit = unshield},
    [ZM_BOSS_IDLE] = {"idle", .update = rest},
    [ZM_BOSS_WINDUP] = {"windup", .enter = choose, .update = wind_up},
    [ZM_BOSS_ROAR] = {"roar", .enter = roar, .update = recover, .exit = unshield},
    [ZM_BOSS_STUNNED] = {"stunned", .update = recover},
    [ZM_BOSS_CHARGE] = {"charge", .update = zm_boss_charge},
    [ZM_BOSS_LEAP] = {"leap", .enter = zm_boss_take_off, .update = zm_boss_leap},
    [ZM_BOSS_VOLLEY] = {"volley", .update = zm_boss_volley},
    [ZM_BOSS_SUMMON] = {"summon", .update = zm_boss_summon},
    [ZM_BOSS_HOVER] = {"hover", .enter = zm_boss_pick_spot, .update = zm_boss_hover},
};

// It stays as a wreck, which keeps its channel on.
static void lie_beaten(zm_world *world, zm_boss *boss) {
    zm_entity *self = &boss->enemy.entity;
    uint32_t age = zm_state_age(world, self);
    zm_boss_end_phase(world, boss, true);
    if (age < DEATH_TICKS)
        zm_boss_dismiss(world, boss, zm_entity_kill);
    if (age < DEATH_TICKS)
        stand(world, self);
    if (age < DEATH_TICKS && age % TICKS_A_BLAST == 1) {
        zm_world_emit(world, "blast", self, 0);
        zm_camera_shake(world, 3 * zm_stage_scale(zm_world_stage(world)), 0.2f);
    }
    if (age == DEATH_TICKS) {
        end_fight(world, self);
        zm_world_emit(world, "beaten", self, 0);
        bool is_last = !zm_entity_next(world, &zm_goal_type, NULL);
        for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
            is_last &=
                (e->flags & ZM_ENTITY_DEAD) || !zm_type_is(zm_entity_type(world, e), &zm_boss_type);
        if (is_last)
            zm_world_clear(world, zm_world_player(world, 0));
    }
    if (age >= DEATH_TICKS && boss->channel)
        zm_channel_signal(world, boss->channel);
}

// When the last player falls, the fight is as if it had never begun.
static void start_over(zm_world *world, zm_boss *boss) {
    zm_entity *self = &boss->enemy.entity;
    end_fight(world, self);
    zm_boss_end_phase(world, boss, false);
    zm_boss_dismiss(world, boss, zm_entity_remove);
    zm_entity_heal(world, self, self->max_hp);
    zm_state_set(world, self, ZM_BOSS_WAIT);
    zm_body_teleport(world, self, boss->home);
    zm_body_make_room(world, self, self->box.h);
    self->velocity = (zm_vec){0, 0};
    boss->phase = boss->turn = 0;
}

static void update(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    if (self->flags & ZM_ENTITY_DEAD) {
        lie_beaten(world, boss);
        return;
    }
    int32_t phase = zm_min(boss->phases - 1, (int32_t)((self->max_hp - self->hp) *
                                                       (float)boss->phases / self->max_hp));
    const zm_entity *player = zm_enemy_target(world, &boss->enemy);
    if (self->state != ZM_BOSS_WAIT &&
        (!player ||
         !zm_box_overlaps(player->box, zm_box_grown(boss->arena_box, boss->arena_box.h)))) {
        start_over(world, boss);
    } else if (phase > boss->phase && (zm_body_grounded(self) || boss->enemy.pull <= 0)) {
        zm_boss_end_phase(world, boss, true);
        boss->phase = phase;
        boss->turn = 0;
        zm_state_set(world, self, ZM_BOSS_ROAR);
    } else if (boss->phase_tick) {
        zm_boss_time_phase(world, boss);
    } else if (self->state > ZM_BOSS_ENTER && self->state != ZM_BOSS_ROAR) {
        zm_boss_begin_phase(world, boss);
    }
    if (!(self->flags & ZM_ENTITY_DEAD))
        zm_enemy_type.update(world, self);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    if (self->state > ZM_BOSS_ENTER && self->state != ZM_BOSS_STUNNED)
        zm_enemy_type.touch(world, self, visitor);
}

static int32_t remember(const zm_world *world, const zm_entity *self) {
    (void)world;
    return (self->flags & ZM_ENTITY_DEAD) != 0;
}

static void recall(zm_world *world, zm_entity *self, int32_t is_beaten) {
    zm_enemy *enemy = (zm_enemy *)self;
    enemy->score = enemy->drops = 0;
    if (is_beaten)
        zm_entity_kill(world, self);
    self->state_tick -= DEATH_TICKS;
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    if (self->state == ZM_BOSS_WAIT)
        *pose = (zm_pose){"idle", .scale = {1, 1}, .tint = 0xff8080a8, .mirrored = pose->mirrored};
    if (self->state == ZM_BOSS_ENTER || self->state == ZM_BOSS_SUMMON)
        pose->animation = "roar";
    if (self->state == ZM_BOSS_LEAP)
        pose->animation = self->velocity.y < 0 ? "jump" : "fall";
    if (self->state == ZM_BOSS_HOVER)
        pose->animation = "walk";
    if (self->state == ZM_BOSS_VOLLEY)
        pose->animation = "shoot";
    // The warning says which attack is coming: a crouch for a leap, and a shudder for a charge.
    int next = self->state == ZM_BOSS_WINDUP && !(self->flags & ZM_ENTITY_DEAD)
                   ? ((const zm_boss *)self)->next_attack
                   : 0;
    if (next == ZM_BOSS_LEAP)
        pose->scale = (zm_vec){1.12f, 0.84f};
    if (next == ZM_BOSS_CHARGE)
        pose->offset.x = zm_world_tick(world) / 2 % 2 ? 1 : -1;
    zm_enemy_type.pose(world, self, pose);
}

static const zm_animation animations[] = {
    {"idle", 0, 6, 8, true},      {"walk", 1, 6, 10, true},   {"windup", 2, 3, 8, false},
    {"charge", 3, 4, 16, true},   {"jump", 4, 2, 10, false},  {"fall", 5, 2, 10, true},
    {"shoot", 6, 4, 8.57f, true}, {"stunned", 7, 4, 8, true}, {"roar", 8, 4, 10, true},
    {"dead", 9, 8, 5, false},
};

#define DUST .look = ZM_PARTICLE_DUST, .color = 0xd0f4e6d0, .drag = 4, .seconds = 0.5f

static const zm_effect effects[] = {
    {"land", 0, {DUST, .count = 16, .heading = -90, .spread = 190, .speed = 150}},
    {"crash", 0.6f, {DUST, .count = 12, .spread = 360, .speed = 110}},
    {"blast",
     0.5f,
     {.count = 14,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffffa252,
      .spread = 360,
      .speed = 190,
      .drag = 3,
      .seconds = 0.6f}},
    {"blast",
     0.6f,
     {.count = 3,
      .look = ZM_PARTICLE_COG,
      .color = ZM_WHITE,
      .heading = -90,
      .spread = 120,
      .speed = 280,
      .gravity = 700,
      .seconds = 0.9f}},
};

const zm_type zm_boss_type = {
    .name = "boss",
    .help = "Waits in its arena, and fights in phases under a gauge. The goal is shut during the "
            "fight; with no goal, beating the last boss clears the stage.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(zm_boss),
    .fields = ZM_FIELDS(fields),
    .flags = ZM_ENTITY_FEELS_TERRAIN | ZM_ENTITY_PENNED,
    .spare = 8,
    ZM_STATES(states),
    .prepare = prepare,
    .spawn = spawn,
    .update = update,
    .touch = touch,
    .remember = remember,
    .recall = recall,
    .sprite = {.art = "boss.png", .frame_width = 64, .frame_height = 64, ZM_ANIMATIONS(animations)},
    .pose = pose,
    ZM_EFFECTS(effects),
};
