#include "mount.h"

#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/channel.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/weapon.h"
#include "zenmai/world.h"

enum { WAKING_DISTANCE = 3 }; // Tiles.

void zm_mount_prepare(zm_plan *plan, const zm_mount *mount) {
    if (mount->channel)
        zm_plan_announce(plan, "listener", mount->channel);
}

static void center_on(zm_entity *self, zm_point point) {
    self->box.x = point.x - self->box.w / 2;
    self->box.y = point.y - self->box.h / 2;
}

void zm_mount_spawn(zm_world *world, zm_entity *self, zm_mount *mount) {
    const zm_entity *carrier = zm_link_entity(world, mount->carrier);
    if (carrier && carrier != self)
        mount->carried_by = carrier->handle;
    // It fires from the very point that it was put on, unless that is in the ground.
    zm_point foot = zm_box_foot(self->box);
    if (zm_entity_is_on_point(world, self) &&
        !zm_world_overlap(world, zm_box_of_pixel(foot), ZM_SOLID, NULL).type)
        center_on(self, foot);
}

bool zm_mount_update(zm_world *world, zm_entity *self, zm_mount *mount, float reach) {
    const zm_entity *carrier = zm_entity_get(world, mount->carried_by);
    if (mount->carried_by.generation && (!carrier || (carrier->flags & ZM_ENTITY_DEAD))) {
        zm_entity_remove(world, self);
        return false;
    }
    if (carrier) {
        center_on(self, zm_box_center(carrier->box));
        self->remainder = carrier->remainder;
    }
    int32_t near =
        WAKING_DISTANCE * zm_stage_config(zm_world_stage(world))->world.unit + zm_round(reach);
    return (!mount->channel || zm_channel_signals(world, mount->channel) > 0) &&
           (mount->always_awake ||
            zm_box_overlaps(self->box, zm_box_grown(zm_camera_box(world), near)));
}

zm_muzzle zm_mount_muzzle(const zm_entity *self, const zm_mount *mount) {
    zm_vec middle = zm_box_middle(self->box);
    return (zm_muzzle){{middle.x + mount->offset_x, middle.y + mount->offset_y},
                       0,
                       mount->team == ZM_TEAM_PLAYERS ? ZM_LAYER_ENEMIES : ZM_LAYER_PLAYERS};
}

// NULL if it is neither an emitter nor a laser.
static zm_mount *mount_of(const zm_world *world, zm_entity *self) {
    const zm_type *type = zm_entity_type(world, self);
    if (zm_type_is(type, &zm_laser_type))
        return &((zm_laser *)self)->mount;
    return zm_type_is(type, &zm_emitter_type) ? &((zm_emitter *)self)->mount : NULL;
}

zm_entity *zm_attach(zm_world *world, const zm_entity *carrier, const zm_type *type) {
    zm_entity *self = zm_type_is(type, &zm_laser_type) || zm_type_is(type, &zm_emitter_type)
                          ? zm_entity_spawn(world, type, zm_box_center(carrier->box))
                          : NULL;
    zm_mount *mount = self && (self->flags & ZM_ENTITY_ALIVE) ? mount_of(world, self) : NULL;
    if (!mount)
        return NULL;
    mount->carried_by = carrier->handle;
    mount->team =
        zm_opponents_of(world, carrier) == ZM_LAYER_ENEMIES ? ZM_TEAM_PLAYERS : ZM_TEAM_ENEMIES;
    center_on(self, zm_box_center(carrier->box));
    return self;
}

void zm_detach_all(zm_world *world, const zm_entity *carrier) {
    for (zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));) {
        const zm_mount *mount = mount_of(world, e);
        if (mount && zm_entity_get(world, mount->carried_by) == carrier)
            zm_entity_remove(world, e);
    }
}
