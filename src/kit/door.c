#include "zenmai/channel.h"
#include "zenmai/ease.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/solid.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { SHUT, OPEN };
enum { SLIDE_TICKS = 12, SHUTTING_TICKS = 4 };

typedef struct door {
    zm_entity entity;
    zm_channel channel;
    int32_t needs;
    bool inverted;
} door;

static const zm_field fields[] = {
    ZM_CHANNEL(door, channel,
               "It is open while a switch, trigger or beaten boss with the same is on. With none "
               "set, it follows the switches that have none."),
    ZM_INT(door, needs, 1, 1, ZM_FAR, ZM_NO_UNIT, "How many of them must be on at once."),
    ZM_BOOL(door, inverted, false, "Whether it starts open, and they shut it."),
};

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    zm_plan_announce(plan, "listener", ((door *)self)->channel);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    const door *d = (door *)self;
    if (!zm_plan_count(plan, "signal", d->channel)) {
        zm_plan_flaw(plan, "has no switch on its channel \"%s\"",
                     zm_channel_name(zm_world_stage(world), d->channel));
        // Other engines' maps call their exits doors, and those must not bar the way.
        if (!d->channel && !zm_plan_count(plan, "switch", 0))
            zm_entity_remove(world, self);
    } else if (zm_plan_count(plan, "signal", d->channel) < d->needs) {
        zm_plan_flaw(plan, "needs %d switches, but its channel has %d", d->needs,
                     zm_plan_count(plan, "signal", d->channel));
    } else if (d->inverted) {
        self->state = OPEN;
        zm_entity_set_surface(world, self, 0);
    }
}

static void update(zm_world *world, zm_entity *self) {
    const door *d = (door *)self;
    bool open = (zm_channel_signals(world, d->channel) >= d->needs) != d->inverted;
    if (open == (self->state == OPEN) ||
        (!open && !zm_solid_has_room(world, self, (zm_point){0, 0})))
        return;
    zm_state_set(world, self, open ? OPEN : SHUT);
    zm_entity_set_surface(world, self, open ? 0 : ZM_SOLID);
    zm_world_emit(world, open ? "open" : "shut", self, 0);
}

static const zm_state states[] = {[SHUT] = {"shut"}, [OPEN] = {"open"}};

// It draws up into its top, or along into its left end, leaving a stub to be seen by.
static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    bool open = self->state == OPEN;
    float age = (float)zm_state_age(world, self) / (open ? SLIDE_TICKS : SHUTTING_TICKS);
    float done = self->state_tick ? zm_ease(ZM_EASE_OUT_QUAD, age) : 1;
    float size = zm_lerp(1, 0.1f, open ? done : 1 - done);
    if (self->box.h >= self->box.w) {
        pose->scale.y = size;
        pose->offset.y = (size - 1) * (float)self->box.h;
    } else {
        pose->scale.x = size;
        pose->offset.x = (size - 1) * (float)self->box.w / 2;
    }
    pose->tint = zm_channel_color(zm_world_stage(world), ((const door *)self)->channel);
}

const zm_type zm_door_type = {
    .name = "door",
    .help = "Solid until its channel is on. It waits to shut until no body is in it.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(door),
    .fields = ZM_FIELDS(fields),
    .height = 32,
    .surface = ZM_SOLID,
    .grouping = ZM_JOIN_TILES,
    ZM_STATES(states),
    .prepare = prepare,
    .check = check,
    .update = update,
    .sprite = {.art = "door.png",
               .frame_width = 24,
               .frame_height = 24,
               .fit = ZM_FIT_REPEAT,
               .border = 4},
    .pose = pose,
};
