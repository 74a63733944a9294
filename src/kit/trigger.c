#include "zenmai/body.h"
#include "zenmai/channel.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { EMPTY, ENTERED };

typedef struct trigger {
    zm_entity entity;
    zm_channel channel;
    bool once, has_played;
    char cutscene[64];
    uint32_t touched_tick;
} trigger;

static const zm_field fields[] = {
    ZM_CHANNEL(trigger, channel, "If this is set, the channel is on while a player is inside."),
    ZM_BOOL(trigger, once, false, "Whether the first entry counts for good."),
    ZM_CUTSCENE(trigger, cutscene, "One that plays when it is first entered."),
};

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    if (((trigger *)self)->channel)
        zm_plan_announce(plan, "signal", ((trigger *)self)->channel);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    if (!zm_player_from(world, visitor))
        return;
    ((trigger *)self)->touched_tick = zm_world_tick(world);
    if (self->state == ENTERED)
        return;
    zm_state_set(world, self, ENTERED);
    zm_world_emit(world, "trigger", visitor, 0);
    zm_world_emit(world, "enter", self, 0);
    trigger *t = (trigger *)self;
    if (*t->cutscene && !t->has_played)
        zm_world_request(world, "cutscene", t->cutscene);
    t->has_played = true;
}

// A player in hit-stop sets off no touches, and is still there.
static void feel(zm_world *world, zm_entity *body, void *self) {
    if (body->flags & ZM_ENTITY_TOUCHES)
        touch(world, self, body);
}

static void hold(zm_world *world, zm_entity *self) {
    const trigger *t = (trigger *)self;
    zm_world_each(world, self->box, ZM_BODY, feel, self);
    if (!t->once && t->touched_tick + 1 < zm_world_tick(world)) {
        zm_state_set(world, self, EMPTY);
        zm_world_emit(world, "leave", self, 0);
    } else if (t->channel) {
        zm_channel_signal(world, t->channel);
    }
}

static int32_t remember(const zm_world *world, const zm_entity *self) {
    (void)world;
    return ((const trigger *)self)->has_played;
}

static void recall(zm_world *world, zm_entity *self, int32_t has_played) {
    ((trigger *)self)->has_played = has_played;
    if (((trigger *)self)->once)
        zm_state_set(world, self, ENTERED);
}

static const zm_state states[] = {[EMPTY] = {"empty"}, [ENTERED] = {"entered", .update = hold}};

const zm_type zm_trigger_type = {
    .name = "trigger",
    .help = "An unseen area that tells when a player enters and leaves it.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(trigger),
    .fields = ZM_FIELDS(fields),
    .grouping = ZM_JOIN_TILES,
    ZM_STATES(states),
    .prepare = prepare,
    .touch = touch,
    .remember = remember,
    .recall = recall,
    .pose = zm_pose_unseen,
};
