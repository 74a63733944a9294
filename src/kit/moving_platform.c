#include <math.h>

#include "zenmai/channel.h"
#include "zenmai/ease.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/solid.h"
#include "zenmai/world.h"

typedef struct platform {
    zm_solid solid;
    zm_link to;
    zm_channel channel;
    float seconds, speed, wait, phase, rotate_speed;
    int32_t easing;
    bool one_way, loop;
    zm_path path;
    uint32_t clock; // Ticks for which it has run.
} platform;

static const zm_field fields[] = {
    ZM_LINK(platform, to,
            "A marker that its middle travels to and back from, or a polyline or polygon that its "
            "middle follows. A marker's own `to` leads on to the next."),
    ZM_FLOAT(platform, seconds, 3, 0.01, 100000, ZM_SECONDS,
             "How long it takes from end to end, or once round a loop."),
    ZM_FLOAT(platform, speed, 0, 0, 100000, ZM_SPEED,
             "If this is above 0, it sets `seconds` from the length of the way."),
    ZM_BOOL(platform, one_way, true,
            "Whether bodies pass through it from below and from the sides. If not, it pushes and "
            "crushes."),
    ZM_BOOL(
        platform, loop, false,
        "Whether it goes on from the end to the start, instead of back. A closed way always does."),
    ZM_CHOICE(platform, easing, ZM_EASE_LINEAR, ZM_EASING_NAMES,
              "How it speeds up and slows down."),
    ZM_FLOAT(platform, wait, 0, 0, 100000, ZM_SECONDS, "How long it rests at each end."),
    ZM_FLOAT(platform, phase, 0, -1000, 1000, ZM_NO_UNIT,
             "The share of a round trip that it has made at the start."),
    ZM_FLOAT(platform, rotate_speed, 0, -3600, 3600, ZM_NO_UNIT,
             "Degrees a second that it turns, clockwise, about the middle of its box."),
    ZM_CHANNEL(platform, channel,
               "If this is set, it runs only while a switch of the channel is on."),
};

// Where it is depends on the time alone, so platforms never drift apart.
static zm_vec corner_at(const zm_stage *stage, const platform *p, double ticks) {
    double leg = (double)p->seconds * ZM_TICK_RATE;
    double half = leg + (double)p->wait * ZM_TICK_RATE;
    double period = p->loop ? half : 2 * half;
    double time = ticks + p->phase * period;
    time -= floor(time / period) * period;
    bool returning = time >= half;
    double share = fmin(1, (time - (returning ? half : 0)) / leg);
    share = p->easing == ZM_EASE_LINEAR ? share : zm_ease((zm_easing)p->easing, (float)share);
    share = returning ? 1 - share : share;
    double length = zm_path_length(stage, p->path);
    zm_vec middle = zm_path_at(stage, p->path, share * length);
    if (share < 0 || share > 1) {
        // An easing that overshoots goes on past the end as the way came in.
        zm_vec inside = zm_path_at(stage, p->path, (share < 0 ? -share : 2 - share) * length);
        middle = (zm_vec){2 * middle.x - inside.x, 2 * middle.y - inside.y};
    }
    return (zm_vec){middle.x - (float)p->solid.upright.w / 2,
                    middle.y - (float)p->solid.upright.h / 2};
}

static zm_point rounded(zm_vec point) {
    return (zm_point){zm_round(point.x), zm_round(point.y)};
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    platform *p = (platform *)self;
    const zm_stage *stage = zm_world_stage(world);
    p->one_way &= zm_stage_has_gravity(stage);
    zm_entity_set_surface(world, self, p->one_way ? ZM_STOPS_DOWN : ZM_SOLID);
    bool closed;
    p->path = zm_plan_follow(plan, zm_box_middle(self->box), p->to, &closed);
    if (!p->to && p->rotate_speed == 0)
        zm_plan_flaw(plan, "has nowhere to go: give it a `to`, which names a point or a polyline");
    if (p->path.count == 0)
        zm_plan_extend(plan, &p->path, zm_box_middle(self->box));
    if (p->loop && !closed)
        zm_plan_extend(plan, &p->path, zm_path_at(stage, p->path, 0));
    p->loop |= closed;
    if (p->speed > 0)
        p->seconds = fmaxf(ZM_DT, (float)zm_path_length(stage, p->path) / p->speed);
    zm_plan_announce(plan, "listener", p->channel);
    if (!(self->flags & ZM_ENTITY_INERT))
        zm_solid_place(world, &p->solid, rounded(corner_at(stage, p, 0)), 0);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_channel channel = ((platform *)self)->channel;
    if (channel && !zm_plan_count(plan, "signal", channel))
        zm_plan_flaw(plan, "has no switch on its channel \"%s\"",
                     zm_channel_name(zm_world_stage(world), channel));
}

static void update(zm_world *world, zm_entity *self) {
    platform *p = (platform *)self;
    self->velocity = (zm_vec){0, 0};
    if (p->channel && zm_channel_signals(world, p->channel) == 0)
        return;
    zm_vec before = corner_at(zm_world_stage(world), p, p->clock);
    zm_vec now = corner_at(zm_world_stage(world), p, ++p->clock);
    self->velocity = (zm_vec){(now.x - before.x) * ZM_TICK_RATE, (now.y - before.y) * ZM_TICK_RATE};
    double turns = p->clock * (double)p->rotate_speed / (360 * ZM_TICK_RATE);
    zm_solid_move(world, &p->solid, rounded(now), (float)((turns - floor(turns)) * 360));
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    (void)world;
    pose->animation = ((const platform *)self)->one_way ? "one_way" : "solid";
}

static const zm_animation animations[] = {{"one_way", 0, 1, 1, false}, {"solid", 1, 1, 1, false}};

const zm_type zm_moving_platform_type = {
    .name = "moving_platform",
    .help = "A platform of any shape that travels, turns or both, and carries what stands on it.",
    .placement = ZM_PLACE_SOLID,
    .size = sizeof(platform),
    .fields = ZM_FIELDS(fields),
    .width = 48,
    .height = 8,
    .surface = ZM_STOPS_DOWN,
    .grouping = ZM_JOIN_TILES,
    .prepare = prepare,
    .check = check,
    .update = update,
    .sprite = {.art = "moving_platform.png",
               .frame_width = 24,
               .frame_height = 24,
               .fit = ZM_FIT_REPEAT,
               .border = 4,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
};
