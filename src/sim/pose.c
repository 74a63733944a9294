// How an entity looks, which hit boxes and muzzles that are drawn as slices depend on too.
#include "sim/world.h"
#include "zenmai/state.h"

enum { FLASH_TICKS = 8 };

zm_pose zm_entity_pose(const zm_world *world, const zm_entity *entity) {
    const zm_type *type = zm_entity_type(world, entity);
    const zm_state *state = zm_state_of(world, entity);
    uint32_t since_hurt = world->state->tick - entity->hurt_tick;
    zm_pose pose = {
        .animation = state ? state->name : NULL,
        .seconds = zm_state_age(world, entity) / (double)ZM_TICK_RATE,
        .scale = {1, 1},
        .tint = ZM_WHITE,
        .flash =
            entity->hurt_tick && since_hurt < FLASH_TICKS ? 1 - (float)since_hurt / FLASH_TICKS : 0,
        .mirrored = entity->facing < 0,
    };
    if (type->pose)
        type->pose(world, entity, &pose);
    return pose;
}

int32_t zm_entity_skin(const zm_world *world, const zm_entity *entity) {
    const zm_stage *stage = world->stage;
    return entity->placing >= 0 ? stage->placings.items[entity->placing].skin
                                : stage->kinds.items[zm_entity_kind(entity)].skin;
}

zm_icon zm_entity_icon(const zm_world *world, const zm_entity *entity) {
    if (entity->placing >= 0 && world->stage->placings.items[entity->placing].shows_tile)
        return (zm_icon){.placing = entity->placing + 1};
    int32_t number = zm_entity_skin(world, entity);
    const zm_skin *skin = zm_stage_skin(world->stage, number);
    zm_pose pose = zm_entity_pose(world, entity);
    pose.seconds = 0;
    return (zm_icon){.skin = number + 1, .frame = skin ? zm_skin_frame(skin, &pose) : 0};
}

bool zm_entity_slice(const zm_world *world, const zm_entity *entity, const char *name,
                     zm_slice *slice) {
    const zm_skin *skin = zm_stage_skin(world->stage, zm_entity_skin(world, entity));
    if (!skin || !zm_sheet_key(skin->sheet, name, INT32_MAX))
        return false;
    zm_pose pose = zm_entity_pose(world, entity);
    // Squash and stretch are for the eye alone.
    pose.scale = (zm_vec){1, 1};
    int32_t frame = zm_skin_frame(skin, &pose);
    zm_slice own = zm_sheet_slice(skin->sheet, name, frame);
    zm_box box = entity->box;
    zm_vec size = {(float)box.w, (float)box.h};
    zm_spread area = zm_skin_place(
        skin, frame,
        (zm_spread){{(float)own.box.x, (float)own.box.y}, {(float)own.box.w, (float)own.box.h}},
        size, &pose);
    zm_vec point = zm_skin_place(skin, frame, (zm_spread){own.anchor, {0, 0}}, size, &pose).corner;
    *slice = (zm_slice){{box.x + zm_round(area.corner.x), box.y + zm_round(area.corner.y),
                         zm_round(area.size.x), zm_round(area.size.y)},
                        {(float)box.x + point.x, (float)box.y + point.y}};
    return true;
}
