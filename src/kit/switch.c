#include "zenmai/body.h"
#include "zenmai/channel.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { OFF, ON };
enum { LATCH, HOLD, TIMED, TOGGLE };

typedef struct floor_switch {
    zm_entity entity;
    zm_channel channel;
    int32_t mode;
    float seconds;
    bool by_player, by_enemies, by_crates, by_shots;
    char item[ZM_ITEM_ID_SIZE];
    uint32_t pressed_tick;
} floor_switch;

static const zm_field fields[] = {
    ZM_CHANNEL(
        floor_switch, channel,
        "It opens the doors, and runs the platforms, that have the same. Unset channels match."),
    ZM_CHOICE(floor_switch, mode, LATCH, "latch, hold, timed, toggle",
              "Whether it stays on for good, only while pressed, for a time after that, or until "
              "pressed again."),
    ZM_FLOAT(floor_switch, seconds, 3, 0, 3600, ZM_SECONDS, "That time."),
    ZM_BOOL(floor_switch, by_player, true, "Whether the player presses it."),
    ZM_BOOL(floor_switch, by_enemies, true, "Whether enemies, and other bodies, do."),
    ZM_BOOL(floor_switch, by_crates, true, "Whether crates do."),
    ZM_BOOL(floor_switch, by_shots, true, "Whether shots do."),
    ZM_TEXT(floor_switch, item,
            "If this is set, only using the item with this `id` on it presses it."),
};

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    if (self->flags & ZM_ENTITY_INERT)
        return;
    zm_plan_announce(plan, "signal", ((floor_switch *)self)->channel);
    zm_plan_announce(plan, "switch", 0);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_channel channel = ((floor_switch *)self)->channel;
    if (channel && !zm_plan_count(plan, "listener", channel))
        zm_plan_warn(plan, "has no door or platform on its channel \"%s\"",
                     zm_channel_name(zm_world_stage(world), channel));
}

// With an item, it is pressed by using that.
static bool is_given_item(zm_world *world, const floor_switch *s, zm_entity *visitor) {
    zm_player *player = zm_player_from(world, visitor);
    return player && (zm_world_pressed(world, player->number) & ZM_BUTTON_USE) &&
           player->used_tick != zm_world_tick(world) &&
           (s->entity.state == OFF || s->mode == TOGGLE) && zm_player_use(world, player, s->item);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    floor_switch *s = (floor_switch *)self;
    const bool accepts[] = {[ZM_ROLE_OTHER] = s->by_enemies,
                            [ZM_ROLE_PLAYER] = s->by_player,
                            [ZM_ROLE_ENEMY] = s->by_enemies,
                            [ZM_ROLE_CRATE] = s->by_crates,
                            [ZM_ROLE_SHOT] = s->by_shots};
    if (*s->item ? !is_given_item(world, s, visitor)
                 : !accepts[zm_entity_type(world, visitor)->role])
        return;
    if (s->mode != TOGGLE)
        zm_state_set(world, self, ON);
    else if (s->pressed_tick == 0 || s->pressed_tick + 1 < zm_world_tick(world))
        zm_state_set(world, self, self->state == ON ? OFF : ON);
    s->pressed_tick = zm_world_tick(world);
}

static void feel(zm_world *world, zm_entity *body, void *self) {
    touch(world, self, body);
}

static void update(zm_world *world, zm_entity *self) {
    floor_switch *s = (floor_switch *)self;
    // Touches catch what flies through, and this the bodies that set off none.
    zm_world_each(world, self->box, ZM_BODY, feel, self);
    uint32_t lasts = s->mode == TIMED ? (uint32_t)zm_ticks(s->seconds) : 0;
    // An item that has been spent on it holds it down.
    if (((s->mode == HOLD && !*s->item) || s->mode == TIMED) &&
        zm_world_tick(world) - s->pressed_tick > lasts + 1)
        zm_state_set(world, self, OFF);
    if (self->state == ON)
        zm_channel_signal(world, s->channel);
}

static void turn_on(zm_world *world, zm_entity *self) {
    zm_world_emit(world, "on", self, 0);
}

static void turn_off(zm_world *world, zm_entity *self) {
    zm_world_emit(world, "off", self, 0);
}

static const zm_state states[] = {
    [OFF] = {"off"}, [ON] = {"on", .enter = turn_on, .exit = turn_off}};

static int32_t remember(const zm_world *world, const zm_entity *self) {
    (void)world;
    const floor_switch *s = (const floor_switch *)self;
    return self->state == ON && s->mode != TIMED && (s->mode != HOLD || *s->item);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const floor_switch *s = (const floor_switch *)self;
    pose->tint = zm_channel_color(zm_world_stage(world), s->channel);
    // A timed one flickers through its last second.
    int64_t left = (int64_t)s->pressed_tick + zm_ticks(s->seconds) - zm_world_tick(world);
    if (s->mode == TIMED && self->state == ON && left < ZM_TICK_RATE && left / 5 % 2)
        pose->animation = "off";
}

static const zm_animation animations[] = {{"off", 0, 1, 1, false}, {"on", 1, 1, 1, false}};

static const zm_effect effects[] = {
    {"on",
     0.3f,
     {.count = 6,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffffe08a,
      .heading = -90,
      .spread = 160,
      .speed = 70,
      .drag = 4,
      .seconds = 0.35f}},
};

const zm_type zm_switch_type = {
    .name = "switch",
    .help = "Turns its channel on at a touch.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(floor_switch),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .prepare = prepare,
    .check = check,
    .update = update,
    .touch = touch,
    .remember = remember,
    .recall = zm_state_set,
    .sprite = {.art = "switch.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
    ZM_EFFECTS(effects),
};
