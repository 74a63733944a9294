#include <math.h>

#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/terrain.h"
#include "zenmai/tween.h"
#include "zenmai/weapon.h"
#include "zenmai/world.h"

static const zm_field fields[] = {
    ZM_FLOAT(zm_projectile, damage, 1, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that a hit takes. An enemy's shots take that enemy's `damage`."),
    ZM_FLOAT(zm_projectile, speed, 320, 0, 100000, ZM_SPEED, "How fast it sets off."),
    ZM_FLOAT(zm_projectile, end_speed, 1, 0, 100, ZM_NO_UNIT,
             "Multiplies that by the end of `ease_time`."),
    ZM_FLOAT(zm_projectile, ease_time, 0.5, 0, 3600, ZM_SECONDS,
             "How long the change of speed takes."),
    ZM_CHOICE(zm_projectile, easing, ZM_EASE_OUT_QUAD, ZM_EASING_NAMES, "Its curve."),
    ZM_FLOAT(zm_projectile, lifetime, 1, 0, 3600, ZM_SECONDS,
             "How long it lasts, unless it meets a wall or leaves the view first."),
    ZM_INT(zm_projectile, pierce, 0, 0, ZM_FAR, ZM_NO_UNIT,
           "How many targets it passes through, hitting each once."),
    ZM_FLOAT(zm_projectile, knock_back, 0.5, 0, 100, ZM_NO_UNIT, "Multiplies its target's own."),
    ZM_FLOAT(zm_projectile, hit_stop, 0, 0, 10, ZM_SECONDS,
             "How long a hit freezes its target and its owner."),
    ZM_BOOL(zm_projectile, breaks, false, "Whether it breaks `breakable` blocks."),
    ZM_INT(zm_projectile, dig_radius, 0, 0, 1024, ZM_PIXELS,
           "The size of the hole that it makes in `diggable` ground."),
};

uint32_t zm_opponents_of(const zm_world *world, const zm_entity *entity) {
    return zm_entity_type(world, entity)->role == ZM_ROLE_PLAYER ||
                   entity->layers == ZM_LAYER_PLAYERS
               ? ZM_LAYER_ENEMIES
               : ZM_LAYER_PLAYERS;
}

zm_vec zm_entity_muzzle(const zm_world *world, const zm_entity *entity, zm_vec otherwise) {
    zm_slice slice;
    if (zm_entity_slice(world, entity, "muzzle", &slice) && !zm_box_is_empty(slice.box))
        return slice.anchor;
    return (zm_vec){zm_box_middle(entity->box).x + otherwise.x * (float)entity->facing,
                    (float)(entity->box.y + entity->box.h) - otherwise.y};
}

// Returns the way that it was stopped, or -1.
static int fly(zm_world *world, zm_entity *self, zm_point delta) {
    const int32_t lengths[] = {delta.x, delta.y};
    for (zm_direction axis = ZM_RIGHT; axis <= ZM_DOWN; axis++) {
        zm_direction way = lengths[axis] > 0 ? axis : zm_opposite(axis);
        int32_t length = lengths[axis] * zm_direction_sign(way);
        if (length > 0 && zm_body_shift(world, self, way, length, ZM_SOLID) < length)
            return (int)way;
    }
    return -1;
}

zm_projectile *zm_fire(zm_world *world, const zm_entity *owner, const zm_type *type, zm_vec from,
                       zm_vec heading) {
    zm_projectile *shot = zm_type_is(type, &zm_shot_type)
                              ? (zm_projectile *)zm_entity_spawn(world, type, (zm_point){0, 0})
                              : NULL;
    if (!shot)
        return NULL;
    zm_entity *self = &shot->entity;
    float length = sqrtf(heading.x * heading.x + heading.y * heading.y);
    shot->heading = length > 0 && isfinite(length)
                        ? (zm_vec){heading.x / length, heading.y / length}
                        : (zm_vec){(float)owner->facing, 0};
    shot->hitbox =
        (zm_hitbox){.blow.attacker = owner->handle, .mask = zm_opponents_of(world, owner)};
    self->immune_until = UINT32_MAX;
    // It goes out from its owner's middle, so that a muzzle in a wall does not shoot through it.
    zm_point middle = zm_box_center(owner->box);
    zm_body_teleport(world, self,
                     (zm_point){middle.x - self->box.w / 2, middle.y - self->box.h / 2});
    fly(world, self, (zm_point){zm_round(from.x) - middle.x, zm_round(from.y) - middle.y});
    return shot;
}

static void burst(zm_world *world, zm_entity *self) {
    zm_world_emit(world, "burst", self, 0);
    zm_entity_remove(world, self);
}

static void hit_wall(zm_world *world, zm_projectile *shot, zm_direction way) {
    zm_box tip = zm_box_beside(shot->entity.box, way, 1);
    zm_point at = zm_box_center(tip);
    if (shot->breaks)
        zm_world_break(world, tip);
    zm_world_carve(world,
                   (zm_brush){zm_box_grown((zm_box){at.x, at.y, 0, 0}, shot->dig_radius), true},
                   ZM_DIGGABLE);
    burst(world, &shot->entity);
}

static void arm(zm_world *world, zm_projectile *shot) {
    zm_hitbox *hitbox = &shot->hitbox;
    hitbox->blow = (zm_blow){shot->damage, shot->heading, shot->knock_back, shot->hit_stop,
                             hitbox->blow.attacker};
    hitbox->hits_each = shot->pierce > 0;
    hitbox->most_hits = shot->pierce + 1;
    zm_hitbox_open(world, hitbox, shot->lifetime);
}

static void update(zm_world *world, zm_entity *self) {
    zm_projectile *shot = (zm_projectile *)self;
    if (!shot->hitbox.swing)
        arm(world, shot);
    if (!zm_hitbox_is_live(world, &shot->hitbox)) {
        burst(world, self);
        return;
    }
    float speed = zm_tween_value(world, (zm_tween){shot->speed, shot->speed * shot->end_speed,
                                                   self->state_tick, zm_ticks(shot->ease_time),
                                                   shot->easing});
    self->velocity = (zm_vec){shot->heading.x * speed, shot->heading.y * speed};
    zm_vec travel = {self->remainder.x + self->velocity.x * ZM_DT,
                     self->remainder.y + self->velocity.y * ZM_DT};
    zm_point left = {zm_round(travel.x), zm_round(travel.y)};
    // In legs no longer than itself, so that it hits what is on its line and nothing else.
    for (int32_t legs = 1 + (int32_t)(fabsf(speed) * ZM_DT) / zm_min(self->box.w, self->box.h);
         legs > 0; legs--) {
        zm_box before = self->box;
        zm_point leg = {left.x / legs, left.y / legs};
        int stopped = fly(world, self, leg);
        left = (zm_point){left.x - leg.x, left.y - leg.y};
        if (zm_hitbox_strike(world, &shot->hitbox, zm_box_union(before, self->box)) &&
            !zm_hitbox_is_live(world, &shot->hitbox)) {
            burst(world, self);
            return;
        }
        if (stopped >= 0) {
            hit_wall(world, shot, (zm_direction)stopped);
            return;
        }
    }
    self->remainder =
        (zm_vec){travel.x - (float)zm_round(travel.x), travel.y - (float)zm_round(travel.y)};
    // One that is still on its way in may come from off screen.
    zm_box view = zm_box_grown(zm_camera_box(world), 2 * self->box.w);
    zm_vec outwards = {zm_box_middle(self->box).x - zm_box_middle(view).x,
                       zm_box_middle(self->box).y - zm_box_middle(view).y};
    if (!zm_box_overlaps(self->box, view) &&
        outwards.x * shot->heading.x + outwards.y * shot->heading.y >= 0)
        zm_entity_remove(world, self);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    (void)world;
    zm_vec heading = ((const zm_projectile *)self)->heading;
    pose->mirrored = heading.x < 0;
    pose->rotation = zm_atan2(heading.y, fabsf(heading.x)) * (pose->mirrored ? -1.0f : 1.0f);
}

#define SPRITE(fitting, animations)                                                                \
    .sprite = {.art = "shot.png",                                                                  \
               .frame_width = 16,                                                                  \
               .frame_height = 16,                                                                 \
               .fit = fitting,                                                                     \
               ZM_ANIMATIONS(animations)}

static const zm_animation bolt[] = {{"fly", 0, 4, 16, true}};

static const zm_effect effects[] = {
    {"burst",
     0.5f,
     {.count = 4,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xfffff4dc,
      .spread = 360,
      .speed = 60,
      .drag = 5,
      .seconds = 0.25f}},
};

const zm_type zm_shot_type = {
    .name = "shot",
    .help = "What the player's gun fires.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(zm_projectile),
    .fields = ZM_FIELDS(fields),
    .width = 6,
    .height = 6,
    .flags = ZM_ENTITY_TOUCHES,
    .role = ZM_ROLE_SHOT,
    .internal = true,
    .update = update,
    SPRITE(ZM_FIT_CENTER, bolt),
    .pose = pose,
    ZM_EFFECTS(effects),
};

static const zm_animation pellet[] = {{"fly", 1, 4, 12, true}};
static const zm_default pellet_defaults[] = {{"speed", 120}, {"lifetime", 6}, {"knock_back", 1}};

const zm_type zm_pellet_type = {
    .name = "pellet",
    .help = "What the boss fires; and turrets, which give it their own `speed`.",
    .base = &zm_shot_type,
    ZM_DEFAULTS(pellet_defaults),
    .internal = true,
    SPRITE(ZM_FIT_CENTER, pellet),
};

static const zm_animation bubble[] = {{"fly", 2, 4, 8, true}};
static const zm_default bubble_defaults[] = {
    {"speed", 150}, {"end_speed", 0.15}, {"ease_time", 1.2}, {"lifetime", 2}, {"knock_back", 1}};

const zm_type zm_bubble_type = {
    .name = "bubble",
    .help = "What a hopper blows.",
    .base = &zm_shot_type,
    ZM_DEFAULTS(bubble_defaults),
    .width = 8,
    .height = 8,
    .internal = true,
    SPRITE(ZM_FIT_CENTER, bubble),
};

static const zm_animation wave[] = {{"fly", 3, 4, 14, true}};
static const zm_default wave_defaults[] = {
    {"speed", 60}, {"end_speed", 2.5}, {"lifetime", 4}, {"knock_back", 1}};

const zm_type zm_shock_wave_type = {
    .name = "shock_wave",
    .help = "What runs along the ground from where the boss lands.",
    .base = &zm_shot_type,
    ZM_DEFAULTS(wave_defaults),
    .width = 8,
    .height = 8,
    .internal = true,
    SPRITE(ZM_FIT_FOOT, wave),
};
