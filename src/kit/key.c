// Keys, and the locks that they open.

#include "zenmai/body.h"
#include "zenmai/canvas.h"
#include "zenmai/channel.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

typedef struct key {
    zm_entity entity;
    zm_channel channel;
    bool reusable;
    zm_handle holder;

} key;

typedef struct lock {
    zm_entity entity;
    zm_channel channel;
} lock;

static const zm_field key_fields[] = {
    ZM_CHANNEL(key, channel, "It opens a lock that has the same. Unset channels match."),
    ZM_BOOL(key, reusable, false, "Whether the player keeps it after that."),
};

static const zm_field lock_fields[] = {
    ZM_CHANNEL(lock, channel, "A key with the same opens it. Unset channels match."),
};

static void prepare_key(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    zm_plan_announce(plan, "key", ((key *)self)->channel);
}

static void touch_key(zm_world *world, zm_entity *self, zm_entity *visitor) {
    key *k = (key *)self;
    if (k->holder.generation || !zm_player_from(world, visitor))
        return;
    k->holder = visitor->handle;

    zm_world_emit(world, "pickup", visitor, 0);
    zm_world_emit(world, "taken", self, 0);
}

typedef struct attempt {
    zm_channel channel;
    int opened;
} attempt;

// Locks of one channel that touch are one lock.
static void unlock(zm_world *world, zm_entity *entity, void *context) {
    enum { MOST_AT_ONCE = 1024 };
    attempt *a = context;
    if (!zm_type_is(zm_entity_type(world, entity), &zm_lock_type) ||
        ((lock *)entity)->channel != a->channel || a->opened == MOST_AT_ONCE)
        return;
    a->opened++;
    zm_world_emit(world, "open", entity, 0);
    zm_entity_remove(world, entity);
    zm_world_each(world, zm_box_grown(entity->box, 1), ZM_SOLID, unlock, a);
}

static bool open_locks_beside(zm_world *world, const key *k, const zm_player *holder) {
    attempt a = {k->channel, 0};
    const zm_entity *body = &holder->entity;
    // In grid mode a body stands short of its cell's sides, so it reaches for the cell that it
    // faces.
    if (zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID)
        zm_world_each(world, zm_grid_neighbor(world, body, (zm_direction)holder->heading), ZM_SOLID,
                      unlock, &a);
    else
        zm_world_each(world, zm_box_grown(body->box, 1), ZM_SOLID, unlock, &a);
    return a.opened > 0;
}

static void update_key(zm_world *world, zm_entity *self) {
    key *k = (key *)self;
    zm_entity *holder = zm_entity_get(world, k->holder);
    if (!holder)
        return;
    // It trails behind, each key at its own distance.
    int32_t behind = self->box.w * (2 + (int32_t)(self->handle.slot % 3)) / 3;
    zm_point wanted = {zm_box_center(holder->box).x - holder->facing * behind - self->box.w / 2,
                       holder->box.y - self->box.h * 2 / 3};
    int32_t lag =
        zm_world_tick(world) > 1 ? 6 : 1; // One that a save gave is with it from the start.
    self->box =
        zm_box_offset(self->box, (wanted.x - self->box.x) / lag, (wanted.y - self->box.y) / lag);
    if (!(holder->surface & ZM_BODY) || !open_locks_beside(world, k, zm_player_from(world, holder)))
        return;
    zm_world_emit(world, "unlock", holder, 0);
    if (!k->reusable)
        zm_entity_remove(world, self);
}

static int32_t remember_key(const zm_world *world, const zm_entity *self) {
    (void)world;
    return ((const key *)self)->holder.generation != 0;
}

static void recall_key(zm_world *world, zm_entity *self, int32_t is_held) {
    zm_entity *player = zm_world_player(world, 0);
    if (!is_held || !player)
        return;
    zm_body_set_ghost(world, self, false);

    ((key *)self)->holder = player->handle;
}

static void pose_key(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    pose->tint = zm_channel_color(zm_world_stage(world), ((const key *)self)->channel);
}

static const zm_animation key_animations[] = {{"glint", 0, 6, 8, true}};

#define SPARKLES                                                                                   \
    .look = ZM_PARTICLE_SPARKLE, .color = 0xffffe08a, .spread = 360, .drag = 4, .seconds = 0.45f

static const zm_effect effects[] = {
    {"taken", 0.5f, {SPARKLES, .count = 8, .speed = 80}},
    {"open", 0.5f, {SPARKLES, .count = 16, .speed = 130}},
};

const zm_type zm_key_type = {
    .name = "key",
    .help = "Follows the player who touches it, through deaths too, until it opens a lock.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(key),
    .fields = ZM_FIELDS(key_fields),
    .prepare = prepare_key,
    .update = update_key,
    .touch = touch_key,
    .stays_gone = true,
    .remember = remember_key,
    .recall = recall_key,
    .sprite = {.art = "key.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(key_animations)},
    .pose = pose_key,
    ZM_EFFECTS(effects),
};

static void check_lock(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_channel channel = ((lock *)self)->channel;
    if (!zm_plan_count(plan, "key", channel))
        zm_plan_flaw(plan, "has no key on its channel \"%s\"",
                     zm_channel_name(zm_world_stage(world), channel));
}

static void draw_lock(zm_canvas *canvas, const zm_world *world, const zm_entity *self,
                      zm_pose pose) {
    pose.tint = zm_channel_color(zm_world_stage(world), ((const lock *)self)->channel);
    zm_canvas_pose(canvas, pose);
    pose.animation = "keyhole";
    zm_canvas_frame(canvas, pose, (zm_vec){(float)self->box.w / 2, (float)self->box.h / 2});
}

static const zm_animation lock_animations[] = {{"block", 0, 1, 1, false},
                                               {"keyhole", 1, 1, 1, false}};

const zm_type zm_lock_type = {
    .name = "lock",
    .help = "Solid until a player touches it with its key. Locks of one channel that touch open "
            "together.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(lock),
    .fields = ZM_FIELDS(lock_fields),
    .surface = ZM_SOLID,
    .grouping = ZM_JOIN_TILES,
    .stays_gone = true,
    .check = check_lock,
    .sprite = {.art = "lock.png",
               .frame_width = 24,
               .frame_height = 24,
               .fit = ZM_FIT_REPEAT,
               .border = 4,
               ZM_ANIMATIONS(lock_animations)},
    .draw = draw_lock,
    ZM_EFFECTS(effects),
};
