#include "zenmai/body.h"

#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

enum { EMPTY, FILLED };

static bool is_covered(const zm_world *world, const zm_entity *self) {
    const zm_entity *block =
        zm_world_overlap(world, zm_box_of_pixel(zm_box_center(self->box)), ZM_SOLID, NULL).entity;
    bool on_grid = zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID;
    return block && zm_entity_type(world, block)->role == ZM_ROLE_CRATE &&
           !(on_grid && (block->velocity.x != 0 || block->velocity.y != 0));
}

bool zm_targets_are_filled(const zm_world *world) {
    const zm_entity *target = zm_entity_next(world, &zm_target_type, NULL);
    while (target && is_covered(world, target))
        target = zm_entity_next(world, &zm_target_type, target);
    return !target;
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    (void)self;
    zm_plan_announce(plan, "target", 0);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    (void)self;
    zm_plan_announce(plan, "checked target", 0);
    if (zm_plan_count(plan, "checked target", 0) > zm_plan_count(plan, "crate", 0))
        zm_plan_flaw(plan, "has no crate to cover it: the map has %d for %d targets",
                     zm_plan_count(plan, "crate", 0), zm_plan_count(plan, "target", 0));
}

static void update(zm_world *world, zm_entity *self) {
    int state = is_covered(world, self) ? FILLED : EMPTY;
    if (state == self->state)
        return;
    zm_state_set(world, self, state);
    if (state == EMPTY)
        return;
    zm_world_emit(world, "fill", self, 0);
    if (!zm_entity_next(world, &zm_goal_type, NULL) && zm_targets_are_filled(world))
        zm_world_clear(world, zm_world_player(world, 0));
}

static const zm_state states[] = {[EMPTY] = {"empty"}, [FILLED] = {"filled"}};
static const zm_animation animations[] = {{"empty", 0, 1, 1, false}, {"filled", 1, 4, 8, true}};

static const zm_effect effects[] = {
    {"fill",
     0.5f,
     {.count = 10,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffffe08a,
      .spread = 360,
      .speed = 90,
      .drag = 4,
      .seconds = 0.5f}},
};

const zm_type zm_target_type = {
    .name = "target",
    .help = "A place for a crate. When every target has one, the goal opens or, with no goal, the "
            "stage is cleared.",
    .placement = ZM_PLACE_AREA,
    .surface = ZM_MARK,
    .grouping = ZM_SPLIT_CELLS,
    ZM_STATES(states),
    .prepare = prepare,
    .check = check,
    .update = update,
    .sprite = {.art = "target.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations),
               .fit = ZM_FIT_STRETCH},
    ZM_EFFECTS(effects),
};
