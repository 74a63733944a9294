#include "zenmai/enemy.h"

#include <math.h>

#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

// In tiles: how far outside the view it wakes, and how far what it drops falls.
enum { WAKING_DISTANCE = 3, LONGEST_DROP = 8 };
enum { FALL_SPEED = 400, DEATH_TICKS = 24, BLINK_TICKS = 8 };
enum { FACES_PLAYER, FACES_LEFT, FACES_RIGHT };

static const zm_field fields[] = {
    {"hp", ZM_OFFSET(zm_entity, hp, float), ZM_FIELD_FLOAT, ZM_NO_UNIT, 1, 0.001, ZM_FAR, NULL,
     "Its health."},
    ZM_FLOAT(zm_enemy, damage, 1, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that its touch, or its shot, takes."),
    ZM_FLOAT(zm_enemy, speed, 40, 0, 100000, ZM_SPEED, "How fast it moves."),
    {"facing", ZM_OFFSET(zm_enemy, first_facing, int32_t), ZM_FIELD_CHOICE, ZM_NO_UNIT,
     FACES_PLAYER, 0, 0, "player, left, right", "The way that it starts off."},
    ZM_BOOL(
        zm_enemy, always_awake, false,
        "Whether it runs off screen too. Otherwise it does only within three tiles of the view."),
    ZM_BOOL(zm_enemy, stompable, true, "Whether landing on it hurts it, and not the player."),
    ZM_FLOAT(zm_enemy, knock_back, 130, 0, 100000, ZM_SPEED, "How hard a hit throws it."),
    ZM_FLOAT(zm_enemy, stun_time, 0.25, 0, 3600, ZM_SECONDS,
             "How long a hit leaves it helpless and harmless."),
    ZM_FLOAT(zm_enemy, invulnerable_time, 0, 0, 3600, ZM_SECONDS,
             "How long it cannot be hurt after a hit."),
    ZM_FLOAT(zm_enemy, regeneration, 0, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that it gets back each second."),
    ZM_FLOAT(zm_enemy, gravity_scale, 1, 0, 100, ZM_NO_UNIT,
             "Multiplies world.gravity. With 0 it flies."),
    ZM_INT(zm_enemy, score, 100, 0, ZM_FAR, ZM_NO_UNIT,
           "What the nearest player scores when it dies in view."),
    ZM_CLASS(zm_enemy, drops, "What it leaves, such as a coin or a heart."),
    ZM_FLOAT(zm_enemy, drop_chance, 1, 0, 1, ZM_NO_UNIT, "How likely that is."),
    ZM_LINK(zm_enemy, carries,
            "An object, such as a key, that is hidden until it dies and is then left there."),
    {"width", ZM_OFFSET(zm_entity, box.w, int32_t), ZM_FIELD_INT, ZM_PIXELS, 12, 1, 4096, NULL,
     "The width of its box."},
    {"height", ZM_OFFSET(zm_entity, box.h, int32_t), ZM_FIELD_INT, ZM_PIXELS, 12, 1, 4096, NULL,
     "The height of its box."},
};

static int32_t unit_of(const zm_world *world) {
    return zm_stage_config(zm_world_stage(world))->world.unit;
}

zm_entity *zm_enemy_target(const zm_world *world, const zm_enemy *enemy) {
    zm_entity *nearest = NULL;
    float least = INFINITY;
    zm_vec own = zm_box_middle(enemy->entity.box);
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        zm_entity *player = zm_world_player(world, i);
        if (!player || (player->flags & ZM_ENTITY_DEAD))
            continue;
        float distance = fabsf(zm_box_middle(player->box).x - own.x) +
                         fabsf(zm_box_middle(player->box).y - own.y);
        nearest = distance < least ? player : nearest;
        least = fminf(least, distance);
    }
    return nearest;
}

zm_vec zm_enemy_offset(const zm_world *world, const zm_enemy *enemy) {
    const zm_entity *target = zm_enemy_target(world, enemy);
    zm_vec own = zm_box_middle(enemy->entity.box);
    return target ? (zm_vec){zm_box_middle(target->box).x - own.x,
                             zm_box_middle(target->box).y - own.y}
                  : (zm_vec){(float)enemy->entity.facing * ZM_FAR, 0};
}

void zm_enemy_face(const zm_world *world, zm_enemy *enemy) {
    int way = zm_sign(zm_enemy_offset(world, enemy).x);
    enemy->entity.facing = (int8_t)(way ? way : enemy->entity.facing);
}

static void step_on_grid(zm_world *world, zm_enemy *enemy, zm_vec velocity) {
    zm_entity *self = &enemy->entity;
    zm_direction way = (zm_direction)(zm_round(zm_atan2(velocity.y, velocity.x) / 90) & 3);
    float speed = fmaxf(fabsf(velocity.x), fabsf(velocity.y));
    if (speed > 0 && zm_grid_is_open(world, self, way, true)) {
        zm_stride_begin(world, self, &enemy->stride, way,
                        (float)zm_grid_cell(world, self).w / speed);
        zm_stride_advance(world, self, &enemy->stride);
    } else if (speed > 0) {
        self->contacts |= (uint8_t)(1 << way);
    }
}

void zm_enemy_move(zm_world *world, zm_enemy *enemy, zm_vec velocity) {
    zm_entity *self = &enemy->entity;
    if (enemy->mode == ZM_MODE_GRID) {
        self->contacts &= 1 << ZM_DOWN;
        step_on_grid(world, enemy, velocity);
        return;
    }
    self->velocity = (zm_vec){
        velocity.x, enemy->pull > 0 ? zm_approach(self->velocity.y, enemy->fall_speed, enemy->pull)
                                    : velocity.y};
    zm_body_move(world, self);
}

zm_projectile *zm_enemy_fire(zm_world *world, zm_enemy *enemy, const zm_type *shot,
                             zm_vec heading) {
    zm_entity *self = &enemy->entity;
    zm_projectile *fired = zm_fire(
        world, self, shot,
        zm_entity_muzzle(world, self, (zm_vec){(float)self->box.w / 2, (float)self->box.h / 2}),
        heading);
    if (fired) {
        fired->damage = enemy->damage;
        zm_world_emit(world, "shoot", self, 0);
    }
    return fired;
}

zm_entity *zm_enemy_spawn(zm_world *world, const zm_enemy *enemy, const zm_type *type) {
    zm_entity *child = zm_entity_spawn(world, type, zm_box_foot(enemy->entity.box));
    if (child && (child->surface & ZM_BODY) &&
        !zm_body_make_room(world, child, 2 * unit_of(world))) {
        zm_entity_remove(world, child);
        return NULL;
    }
    return child;
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_enemy *enemy = (zm_enemy *)self;
    const zm_stage *stage = zm_world_stage(world);
    enemy->mode = (uint8_t)zm_stage_config(stage)->world.mode;
    enemy->has_gravity = zm_stage_has_gravity(stage);
    enemy->pull = enemy->has_gravity
                      ? zm_stage_config(stage)->world.gravity * enemy->gravity_scale * ZM_DT
                      : 0;
    enemy->fall_speed = FALL_SPEED * zm_stage_scale(stage);
    // At the start the players have yet to spawn.
    const zm_entity *player = zm_entity_next(world, &zm_player_type, NULL);
    bool left = enemy->first_facing == FACES_PLAYER ? !player || player->box.x <= self->box.x
                                                    : enemy->first_facing == FACES_LEFT;
    self->facing = left ? -1 : 1;
    zm_entity *carried = zm_link_entity(world, enemy->carries);
    if (carried && carried != self)
        zm_body_set_ghost(world, carried, true);
}

// False while something other than its own will is moving it.
static bool is_free(zm_world *world, zm_enemy *enemy) {
    zm_entity *self = &enemy->entity;
    if (enemy->mode == ZM_MODE_GRID && enemy->stride.ticks_left == 0 && enemy->pull > 0 &&
        zm_grid_falls(world, self, true))
        zm_stride_begin(world, self, &enemy->stride, ZM_DOWN,
                        zm_stage_config(zm_world_stage(world))->grid.fall_time);
    bool is_stunned = enemy->stun_ticks > 0;
    enemy->stun_ticks -= is_stunned;
    if (enemy->stride.ticks_left > 0) {
        zm_stride_advance(world, self, &enemy->stride);
        return false;
    }
    if (is_stunned && enemy->mode != ZM_MODE_GRID)
        zm_enemy_move(world, enemy, (zm_vec){self->velocity.x * 0.88f, self->velocity.y * 0.88f});
    return !is_stunned;
}

static bool is_awake(const zm_world *world, const zm_enemy *enemy) {
    return enemy->always_awake ||
           zm_box_overlaps(enemy->entity.box,
                           zm_box_grown(zm_camera_box(world), WAKING_DISTANCE * unit_of(world)));
}

bool zm_enemy_is_active(const zm_world *world, const zm_enemy *enemy) {
    return !(enemy->entity.flags & (ZM_ENTITY_DEAD | ZM_ENTITY_GHOST)) && enemy->stun_ticks == 0 &&
           enemy->stride.ticks_left == 0 && is_awake(world, enemy);
}

static void update(zm_world *world, zm_entity *self) {
    zm_enemy *enemy = (zm_enemy *)self;
    if (self->flags & (ZM_ENTITY_DEAD | ZM_ENTITY_GHOST)) {
        if ((self->flags & ZM_ENTITY_DEAD) && zm_state_age(world, self) >= DEATH_TICKS)
            zm_entity_remove(world, self);
        return;
    }
    if (!is_awake(world, enemy)) {
        self->state_tick++;
        return;
    }
    if (enemy->regeneration > 0)
        zm_entity_regenerate(world, self, enemy->regeneration);
    if ((enemy->stun_ticks == 0 && enemy->mode != ZM_MODE_GRID) || is_free(world, enemy))
        zm_state_run(world, self);
}

// By where the feet were before the move, since the same move may also have landed them.
static bool is_stomped(const zm_enemy *enemy, const zm_player *player) {
    const zm_entity *self = &enemy->entity;
    float own_rise = fmaxf(0, -self->velocity.y) * ZM_DT;
    int32_t brow = self->box.y + self->box.h / 3;
    bool descends = player->entity.box.y + player->entity.box.h > player->feet_before ||
                    (own_rise > 0 && !zm_body_grounded(&player->entity));
    return enemy->stompable && enemy->mode == ZM_MODE_PLATFORM && player->stomp_damage > 0 &&
           descends && (float)player->feet_before <= (float)brow + own_rise;
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    const zm_enemy *enemy = (zm_enemy *)self;
    zm_player *player = zm_player_from(world, visitor);
    if (player && is_stomped(enemy, player)) {
        int32_t sunk = visitor->box.y + visitor->box.h - self->box.y;
        zm_body_shift(world, visitor, ZM_UP, sunk, ZM_BLOCKING);
        // The lift must not hide the fall from a second enemy underfoot.
        player->feet_before = zm_min(player->feet_before, self->box.y - 1);
        zm_player_bounce(world, player);
        zm_world_emit(world, "stomp", visitor, 0);
        zm_entity_strike(world, self,
                         (zm_blow){player->stomp_damage, {0, 1}, 0, 2 * ZM_DT, visitor->handle});
    } else if (player && enemy->stun_ticks == 0 &&
               zm_box_overlaps(
                   zm_box_grown(
                       zm_entity_hurt_box(world, visitor),
                       zm_round((fabsf(visitor->velocity.x) + fabsf(visitor->velocity.y)) * ZM_DT)),
                   self->box)) {
        zm_vec away = {zm_box_middle(visitor->box).x - zm_box_middle(self->box).x,
                       zm_box_middle(visitor->box).y - zm_box_middle(self->box).y};
        zm_entity_strike(world, visitor,
                         (zm_blow){enemy->damage, away, 1, 3 * ZM_DT, self->handle});
    }
}

static void hurt(zm_world *world, zm_entity *self, const zm_blow *blow) {
    zm_enemy *enemy = (zm_enemy *)self;
    // A hazard strikes on every tick, so it gets a pause between hits whatever the setting.
    float pause =
        fmaxf(enemy->invulnerable_time, blow->attacker.generation || blow->is_bullet ? 0 : 0.5f);
    self->immune_until = zm_world_tick(world) + (uint32_t)zm_ticks(pause);
    enemy->stun_ticks = zm_ticks(enemy->stun_time);
    float force = enemy->knock_back * blow->knock_back;
    if (enemy->stun_ticks == 0)
        return;
    if (enemy->pull > 0)
        self->velocity = (zm_vec){(float)zm_sign(blow->heading.x) * force,
                                  force > 0 ? -force * 0.6f : self->velocity.y};
    else
        self->velocity =
            zm_vec_rotate((zm_vec){force, 0}, zm_atan2(blow->heading.y, blow->heading.x));
}

// What it leaves is set on the ground below, or stays in the air if that is far.
static void set_down(zm_world *world, const zm_enemy *enemy, zm_entity *left) {
    zm_box box = zm_box_standing(zm_box_foot(enemy->entity.box), left->box.w, left->box.h);
    int32_t reach = enemy->has_gravity ? LONGEST_DROP * unit_of(world) : 0;
    int32_t drop =
        zm_world_sweep(world, enemy->entity.box, ZM_DOWN, reach, ZM_BLOCKING, &enemy->entity);
    zm_body_teleport(world, left, (zm_point){box.x, box.y + (drop < reach ? drop : 0)});
    zm_body_make_room(world, left, 2 * unit_of(world));
}

static void die(zm_world *world, zm_entity *self) {
    zm_enemy *enemy = (zm_enemy *)self;
    const zm_stage *stage = zm_world_stage(world);
    self->state_tick = zm_world_tick(world);
    self->velocity = (zm_vec){0, 0};
    zm_box map = zm_stage_bounds(stage);
    bool fell_out = enemy->has_gravity && self->box.y > map.y + map.h;
    zm_player *player = zm_player_from(world, zm_enemy_target(world, enemy));
    if (player && zm_box_overlaps(self->box, zm_camera_box(world)))
        zm_player_score(player, enemy->score);
    const zm_type *dropped = fell_out ? NULL : zm_stage_class(stage, enemy->drops);
    zm_entity *left = dropped &&
                              zm_random_float(zm_world_random(world), 0, 1) <= enemy->drop_chance &&
                              enemy->drop_chance > 0
                          ? zm_enemy_spawn(world, enemy, dropped)
                          : NULL;
    if (left)
        set_down(world, enemy, left);
    // What it carried into a pit turns up where the map has it.
    zm_entity *carried = zm_link_entity(world, enemy->carries);
    if (carried && (carried->flags & ZM_ENTITY_GHOST)) {
        if (!fell_out)
            set_down(world, enemy, carried);
        zm_body_set_ghost(world, carried, false);
    }
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    if (self->flags & ZM_ENTITY_DEAD) {
        pose->animation = "dead";
    } else if (((const zm_enemy *)self)->stun_ticks > 0) {
        pose->animation = "hurt";
        pose->seconds = (zm_world_tick(world) - self->hurt_tick) / (double)ZM_TICK_RATE;
    }
    // One that takes many hits would be white all through the fight.
    pose->flash *= zm_clamp(30 / self->max_hp, 0.12f, 1);
    uint32_t tick = zm_world_tick(world);
    uint32_t safe_ticks = (uint32_t)zm_ticks(((const zm_enemy *)self)->invulnerable_time);
    if (self->hurt_tick && self->hp > 0 && safe_ticks > BLINK_TICKS &&
        tick - self->hurt_tick < safe_ticks)
        pose->flash = (tick - self->hurt_tick) % BLINK_TICKS < BLINK_TICKS / 2 ? 1 : 0.2f;
    if (self->flags & ZM_ENTITY_GHOST)
        pose->tint = 0;
}

static const zm_effect effects[] = {
    {"hurt",
     0.5f,
     {.count = 5,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xfffff4dc,
      .spread = 360,
      .speed = 120,
      .drag = 5,
      .seconds = 0.25f}},
    {"die",
     0.5f,
     {.count = 4,
      .look = ZM_PARTICLE_COG,
      .color = ZM_WHITE,
      .heading = -90,
      .spread = 140,
      .speed = 190,
      .gravity = 700,
      .seconds = 0.6f}},
};

const zm_type zm_enemy_type = {
    .name = "enemy",
    .help = "What every enemy has. It is not itself a class.",
    .size = sizeof(zm_enemy),
    .fields = ZM_FIELDS(fields),
    .flags = ZM_ENTITY_FEELS_TERRAIN,
    .layers = ZM_LAYER_ENEMIES,
    .role = ZM_ROLE_ENEMY,
    .spawn = spawn,
    .update = update,
    .touch = touch,
    .hurt = hurt,
    .die = die,
    .pose = pose,
    ZM_EFFECTS(effects),
};
