#include "zenmai/body.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/terrain.h"
#include "zenmai/weapon.h"
#include "zenmai/world.h"

typedef struct slash {
    zm_entity entity;
    float damage, seconds, interval, knock_back, hit_stop;
    int32_t reach, breadth, hits_each;
    bool breaks;
    int32_t side; // A zm_direction.
    bool follows_slice;
    zm_hitbox hitbox;
} slash;

static const zm_field fields[] = {
    ZM_FLOAT(slash, damage, 1, 0, ZM_FAR, ZM_NO_UNIT, "The health that a hit takes."),
    ZM_INT(slash, reach, 20, 1, 4096, ZM_PIXELS, "How far it goes out from its owner's side."),
    ZM_INT(slash, breadth, 22, 1, 4096, ZM_PIXELS, "Its size the other way."),
    ZM_FLOAT(slash, seconds, 0.17, 0, 60, ZM_SECONDS, "How long it lasts."),
    ZM_INT(slash, hits_each, 1, 1, ZM_FAR, ZM_NO_UNIT,
           "How many times one swing can hit each target."),
    ZM_FLOAT(slash, interval, 0.05, 0, 60, ZM_SECONDS, "The least time between those."),
    ZM_FLOAT(slash, knock_back, 1, 0, 100, ZM_NO_UNIT, "Multiplies its target's own."),
    ZM_FLOAT(slash, hit_stop, 0.05, 0, 10, ZM_SECONDS,
             "How long a hit freezes its target and its owner."),
    ZM_BOOL(slash, breaks, false, "Whether it breaks `breakable` blocks."),
};

// It covers its owner's near half too, for what is already too close.
static zm_box box_beside(const slash *s, zm_box owner) {
    zm_direction side = (zm_direction)s->side;
    zm_point middle = zm_box_center(owner);
    zm_box line = zm_is_vertical(side)
                      ? (zm_box){middle.x - s->breadth / 2, middle.y, s->breadth, 0}
                      : (zm_box){middle.x, middle.y - s->breadth / 2, 0, s->breadth};
    return zm_box_beside(line, side, s->reach + (zm_is_vertical(side) ? owner.h : owner.w) / 2);
}

// A wall stops the blade, unless one of its owner's edges clears it, as at a slope or a step.
static zm_box short_of_walls(const zm_world *world, const slash *s, const zm_entity *owner,
                             zm_box blade) {
    zm_direction side = (zm_direction)s->side;
    int32_t length = zm_is_vertical(side) ? blade.h : blade.w;
    int32_t reach = -zm_box_gap(blade, zm_box_beside(owner->box, side, 1), side);
    int32_t clear = 0;
    for (int turn = 1; turn <= 3; turn += 2)
        clear = zm_max(clear,
                       zm_world_sweep(world,
                                      zm_box_rim(owner->box, (zm_direction)((side + turn) % 4), 1),
                                      side, zm_max(0, reach), ZM_SOLID, owner));
    int32_t excess = reach - clear - 1;
    if (excess <= 0)
        return blade;
    return excess < length ? zm_box_rim(blade, zm_opposite(side), length - excess) : (zm_box){0};
}

static void update(zm_world *world, zm_entity *self) {
    slash *s = (slash *)self;
    zm_entity *owner = zm_entity_get(world, s->hitbox.blow.attacker);
    if (!owner || !zm_hitbox_is_live(world, &s->hitbox) ||
        (owner->flags & (ZM_ENTITY_DEAD | ZM_ENTITY_GHOST))) {
        zm_entity_remove(world, self);
        return;
    }
    zm_slice area = {box_beside(s, owner->box)};
    self->box = area.box;
    self->remainder = owner->remainder;
    s->follows_slice =
        !zm_is_vertical((zm_direction)s->side) && zm_entity_slice(world, owner, "hitbox", &area);
    area.box = short_of_walls(world, s, owner, area.box);
    if (s->breaks)
        zm_world_break(world, area.box);
    zm_player *player = zm_player_from(world, owner);
    if (zm_hitbox_strike(world, &s->hitbox, area.box) && player && s->side == ZM_DOWN &&
        zm_stage_has_gravity(zm_world_stage(world)))
        zm_player_bounce(world, player);
}

zm_entity *zm_swing(zm_world *world, const zm_entity *owner, const zm_type *type,
                    zm_direction side) {
    slash *s = zm_type_is(type, &zm_slash_type)
                   ? (slash *)zm_entity_spawn(world, type, zm_box_foot(owner->box))
                   : NULL;
    if (!s)
        return NULL;
    s->side = (int32_t)side;
    s->entity.facing = (int8_t)(zm_is_vertical(side) ? owner->facing : zm_direction_sign(side));
    s->hitbox = (zm_hitbox){{s->damage, zm_vec_rotate((zm_vec){1, 0}, 90 * (float)side),
                             s->knock_back, s->hit_stop, owner->handle},
                            zm_opponents_of(world, owner),
                            s->hits_each,
                            s->interval};
    zm_hitbox_open(world, &s->hitbox, s->seconds);
    update(world, &s->entity);
    return &s->entity;
}

// A sprite that has its own hit box draws its own blade.
static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const slash *s = (const slash *)self;
    pose->progress = (float)zm_state_age(world, self) / (float)zm_max(1, zm_ticks(s->seconds));
    if (zm_is_vertical((zm_direction)s->side))
        pose->rotation = 90 * (float)(zm_direction_sign((zm_direction)s->side) * self->facing);
    pose->tint = s->follows_slice ? 0 : ZM_WHITE;
}

static const zm_animation animations[] = {{"swing", 0, 4, 24, false}};

const zm_type zm_slash_type = {
    .name = "slash",
    .help = "A swing of the player's sword. One that hits downwards bounces the player up.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(slash),
    .fields = ZM_FIELDS(fields),
    .role = ZM_ROLE_SHOT,
    .internal = true,
    .update = update,
    .sprite = {.art = "slash.png",
               .frame_width = 32,
               .frame_height = 32,
               .fit = ZM_FIT_CENTER,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
};
