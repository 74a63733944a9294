// The boss's own attacks.

#include <stdlib.h>

#include "boss.h"
#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"

enum {
    LONGEST_CHARGE = 150,
    LEAP_TICKS = 50,
    TICKS_A_FAN = 28,
    SUMMON_TICK = 20,
    SUMMON_TICKS = 50
};

static const float charge_pace = 3.5f; // Times its walking speed.
static const float fan_step = 22;      // Degrees.

static void thud(zm_world *world, zm_entity *self, const char *event) {
    zm_camera_shake(world, 4 * zm_stage_scale(zm_world_stage(world)), 0.3f);
    zm_world_emit(world, event, self, 0);
}

// It runs until it hits something, which is the player's chance.
void zm_boss_charge(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_direction ahead = self->facing > 0 ? ZM_RIGHT : ZM_LEFT;
    bool at_edge =
        boss->enemy.pull > 0 && zm_body_grounded(self) && zm_body_faces_danger(world, self, ahead);
    zm_enemy_move(world, &boss->enemy,
                  (zm_vec){at_edge ? 0
                                   : (float)self->facing * boss->enemy.speed * charge_pace *
                                         zm_boss_pace(boss),
                           0});
    if (zm_body_blocked(self, ahead)) {
        thud(world, self, "crash");
        zm_state_set(world, self, ZM_BOSS_STUNNED);
    } else if (at_edge || zm_state_age(world, self) >= LONGEST_CHARGE) {
        zm_state_set(world, self, ZM_BOSS_IDLE);
    }
}

static bool has_floor_at(const zm_world *world, const zm_entity *self, float offset) {
    int32_t depth = zm_stage_bounds(zm_world_stage(world)).h;
    zm_box above =
        zm_box_offset((zm_box){zm_box_center(self->box).x, self->box.y, 1, 1}, zm_round(offset), 0);
    return zm_world_sweep(world, above, ZM_DOWN, depth, ZM_BLOCKING, self) < depth;
}

// It comes down where the player was, or as near to that as has a floor.
void zm_boss_take_off(zm_world *world, zm_entity *self) {
    const zm_enemy *enemy = (zm_enemy *)self;
    zm_vec offset = zm_enemy_target(world, enemy) ? zm_enemy_offset(world, enemy) : (zm_vec){0, 0};
    while (enemy->pull > 0 && offset.x != 0 && !has_floor_at(world, self, offset.x))
        offset.x = zm_approach(offset.x, 0, (float)self->box.w / 2);
    self->velocity = (zm_vec){offset.x * ZM_TICK_RATE / LEAP_TICKS,
                              enemy->pull > 0 ? -enemy->pull * LEAP_TICKS / 2
                                              : offset.y * ZM_TICK_RATE / LEAP_TICKS};
    zm_world_emit(world, "jump", self, 0);
}

void zm_boss_leap(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_enemy_move(world, &boss->enemy, self->velocity);
    // A wall or a ceiling can still spoil the leap, which must not lose it the fight.
    zm_box map = zm_stage_bounds(zm_world_stage(world));
    if (boss->enemy.pull > 0 && self->box.y >= map.y + map.h) {
        zm_body_teleport(world, self, boss->home);
        self->velocity = (zm_vec){0, 0};
    }
    if (boss->enemy.pull > 0 ? !zm_body_grounded(self) : zm_state_age(world, self) < LEAP_TICKS)
        return;
    thud(world, self, "land");
    zm_point foot = zm_box_foot(self->box);
    for (int way = -1; way <= 1; way += 2) {
        int32_t reach = way * self->box.w / 2;
        zm_projectile *wave =
            zm_fire(world, self, &zm_shock_wave_type,
                    (zm_vec){(float)(foot.x + reach), (float)foot.y}, (zm_vec){(float)way, 0});
        if (wave)
            wave->damage = boss->enemy.damage;
    }
    zm_state_set(world, self, ZM_BOSS_IDLE);
}

// Fans of three and two in turn, so that standing still is no answer to both.
void zm_boss_volley(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_enemy_move(world, &boss->enemy, (zm_vec){0, 0});
    uint32_t age = zm_state_age(world, self);
    if (age / TICKS_A_FAN >= 2u + (boss->phase > 1)) {
        zm_state_set(world, self, ZM_BOSS_IDLE);
    } else if (age % TICKS_A_FAN == TICKS_A_FAN / 2) {
        zm_enemy_face(world, &boss->enemy);
        int count = 3 - (int)(age / TICKS_A_FAN % 2);
        for (int i = 0; i < count; i++)
            zm_enemy_fire(world, &boss->enemy, &zm_pellet_type,
                          zm_vec_rotate(zm_enemy_offset(world, &boss->enemy),
                                        ((float)i - (float)(count - 1) / 2) * fan_step));
    }
}

void zm_boss_summon(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_enemy_move(world, &boss->enemy, (zm_vec){0, 0});
    if (zm_state_age(world, self) >= SUMMON_TICKS)
        zm_state_set(world, self, ZM_BOSS_IDLE);
    if (zm_state_age(world, self) != SUMMON_TICK)
        return;
    const zm_type *type = zm_stage_class(zm_world_stage(world), boss->summons);
    for (int i = 0; i < ZM_BOSS_MINIONS; i++) {
        if (zm_entity_get(world, boss->minions[i]))
            continue;
        zm_entity *minion = zm_enemy_spawn(world, &boss->enemy, type ? type : &zm_walker_type);
        if (minion) {
            minion->flags |= ZM_ENTITY_PENNED;
            boss->minions[i] = minion->handle;
            zm_world_emit(world, "spawn", self, 0);
        }
        return;
    }
}

void zm_boss_dismiss(zm_world *world, zm_boss *boss, void (*end)(zm_world *, zm_entity *)) {
    for (int i = 0; i < ZM_BOSS_MINIONS; i++) {
        zm_entity *minion = zm_entity_get(world, boss->minions[i]);
        if (minion)
            end(world, minion);
    }
}

void zm_boss_pick_spot(zm_world *world, zm_entity *self) {
    zm_boss *boss = (zm_boss *)self;
    zm_box arena = boss->arena_box;
    zm_point off_center = {boss->home.x + self->box.w / 2 - zm_box_center(arena).x,
                           boss->home.y + self->box.h / 2 - zm_box_center(arena).y};
    // One that flies at the side of its arena goes up and down, and any other from side to side.
    bool is_at_side =
        boss->enemy.pull <= 0 && abs(off_center.x) * arena.h > abs(off_center.y) * arena.w;
    zm_point reach = {arena.w / (is_at_side ? 24 : 5), arena.h / (is_at_side ? 5 : 24)};
    zm_point to = {boss->home.x + zm_random_int(zm_world_random(world), -reach.x, reach.x),
                   boss->home.y};
    to.y += zm_random_int(zm_world_random(world), -reach.y, reach.y);
    boss->hover_to = (zm_point){zm_max(arena.x, zm_min(to.x, arena.x + arena.w - self->box.w)),
                                zm_max(arena.y, zm_min(to.y, arena.y + arena.h - self->box.h))};
}

// It drifts to somewhere near where it began, while its pattern does the fighting.
void zm_boss_hover(zm_world *world, zm_entity *self) {
    enum { HOVER_TICKS = 90, EAGERNESS = 3 };
    zm_boss *boss = (zm_boss *)self;
    float speed = boss->enemy.speed;
    zm_vec velocity = {
        zm_clamp((float)(boss->hover_to.x - self->box.x) * EAGERNESS, -speed, speed),
        zm_clamp((float)(boss->hover_to.y - self->box.y) * EAGERNESS, -speed, speed)};
    if (boss->enemy.pull > 0 &&
        zm_body_faces_danger(world, self, velocity.x > 0 ? ZM_RIGHT : ZM_LEFT))
        velocity.x = 0;
    zm_enemy_move(world, &boss->enemy, velocity);
    if (zm_state_age(world, self) >= HOVER_TICKS)
        zm_state_set(world, self, ZM_BOSS_IDLE);
}
