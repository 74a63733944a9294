#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"
#include "zenmai/solid.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { REST, SHAKE, FALL };

typedef struct falling_floor {
    zm_solid solid;
    float delay, fall_speed, return_delay;
    bool one_way;
    zm_point home;
    float fallen;
} falling_floor;

static const zm_field fields[] = {
    ZM_FLOAT(falling_floor, delay, 0, 0, 3600, ZM_SECONDS,
             "How long a player must stand on it without a break."),
    ZM_FLOAT(falling_floor, fall_speed, 200, 1, 100000, ZM_SPEED,
             "Its top speed, which it reaches in half a second."),
    ZM_FLOAT(falling_floor, return_delay, 0, 0, ZM_FAR, ZM_SECONDS,
             "The least time from its fall to its return."),
    ZM_BOOL(
        falling_floor, one_way, false,
        "Whether bodies pass through it from below while it rests. They always do while it falls."),
};

static bool is_stood_on(const zm_world *world, const zm_entity *self) {
    bool found = false;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        const zm_entity *player = zm_world_player(world, i);
        found |= player && (player->surface & ZM_BODY) && zm_body_grounded(player) &&
                 zm_solid_supports(world, self, player);
    }
    return found;
}

static void spawn(zm_world *world, zm_entity *self) {
    (void)world;
    falling_floor *floor = (falling_floor *)self;
    floor->home = (zm_point){floor->solid.upright.x, floor->solid.upright.y};
}

static void rest(zm_world *world, zm_entity *self) {
    zm_entity_set_surface(world, self, ((falling_floor *)self)->one_way ? ZM_STOPS_DOWN : ZM_SOLID);
}

static void feel_weight(zm_world *world, zm_entity *self) {
    zm_state_set(world, self, is_stood_on(world, self) ? SHAKE : REST);
    if (self->state == SHAKE &&
        (int32_t)zm_state_age(world, self) >= zm_ticks(((falling_floor *)self)->delay))
        zm_state_set(world, self, FALL);
}

// As a one-way surface it can neither crush nor come to rest on a head.
static void give_way(zm_world *world, zm_entity *self) {
    zm_entity_set_surface(world, self, ZM_STOPS_DOWN);
    zm_world_emit(world, "fall", self, 0);
}

static void fall(zm_world *world, zm_entity *self) {
    falling_floor *floor = (falling_floor *)self;
    zm_box view = zm_camera_box(world);
    zm_box map = zm_stage_bounds(zm_world_stage(world));
    bool is_gone = !zm_box_overlaps(self->box, view) && !is_stood_on(world, self) &&
                   (int64_t)zm_state_age(world, self) >= zm_ticks(floor->return_delay);
    if (is_gone &&
        zm_solid_has_room(world, self, (zm_point){0, floor->home.y - floor->solid.upright.y})) {
        zm_solid_place(world, &floor->solid, floor->home, 0);
        floor->fallen = self->velocity.y = 0;
        zm_state_set(world, self, REST);
        zm_world_emit(world, "return", self, 0);
    } else if (self->box.y < map.y + map.h + view.h) {
        self->velocity.y =
            zm_approach(self->velocity.y, floor->fall_speed, 2 * floor->fall_speed * ZM_DT);
        floor->fallen += self->velocity.y * ZM_DT;
        zm_solid_move(world, &floor->solid,
                      (zm_point){floor->home.x, floor->home.y + zm_round(floor->fallen)}, 0);
    }
}

static const zm_state states[] = {
    [REST] = {"rest", .enter = rest, .input = feel_weight},
    [SHAKE] = {"shake", .input = feel_weight},
    [FALL] = {"fall", .enter = give_way, .update = fall},
};

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    if (self->state == SHAKE)
        pose->offset.x =
            (zm_world_tick(world) / 2 % 2 ? 1.0f : -1.0f) * zm_stage_scale(zm_world_stage(world));
}

static const zm_effect effects[] = {
    {"fall",
     0,
     {.count = 5,
      .look = ZM_PARTICLE_DUST,
      .color = 0xd0f4e6d0,
      .heading = 90,
      .spread = 200,
      .speed = 40,
      .drag = 4,
      .seconds = 0.4f}},
    {"return",
     0.5f,
     {.count = 6,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xfff4e6d0,
      .spread = 360,
      .speed = 60,
      .drag = 4,
      .seconds = 0.35f}},
};

const zm_type zm_falling_floor_type = {
    .name = "falling_floor",
    .help = "Falls under a player, through everything, and returns once it is out of view and its "
            "place is free.",
    .placement = ZM_PLACE_SOLID,
    .size = sizeof(falling_floor),
    .fields = ZM_FIELDS(fields),
    .surface = ZM_SOLID,
    ZM_STATES(states),
    .spawn = spawn,
    .sprite = {.art = "falling_floor.png",
               .frame_width = 24,
               .frame_height = 24,
               .fit = ZM_FIT_REPEAT,
               .border = 4},
    .pose = pose,
    ZM_EFFECTS(effects),
};
