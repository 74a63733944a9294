#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/terrain.h"
#include "zenmai/world.h"

static int32_t ticks_left(const zm_world *world, const zm_entity *self) {
    return zm_ticks(zm_stage_config(zm_world_stage(world))->grid.hole_time) -
           (int32_t)zm_state_age(world, self);
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_point foot = zm_box_foot(self->box);
    self->box = zm_stage_cell(zm_world_stage(world), (zm_point){foot.x, foot.y - 1});
}

static void update(zm_world *world, zm_entity *self) {
    if (ticks_left(world, self) > 0)
        return;
    zm_world_emit(world, "close", self, 0);
    zm_world_mend(world, self->box);
    zm_entity_remove(world, self);
}

// In its last second the ground is seen to grow back, as a warning.
static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    pose->scale.y = zm_clamp(1 - (float)ticks_left(world, self) * ZM_DT, 0, 1);
    pose->tint = 0xa0ffffff;
}

const zm_type zm_hole_type = {
    .name = "hole",
    .help = "A dug cell that will close again.",
    .placement = ZM_PLACE_AREA,
    .internal = true,
    .spawn = spawn,
    .update = update,
    .sprite = {.art = "diggable.png", .frame_width = 16, .frame_height = 16, .fit = ZM_FIT_STRETCH},
    .pose = pose,
};
