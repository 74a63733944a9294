// Drawing entities.
#include <math.h>
#include <stdlib.h>

#include "view/view.h"
#include "zenmai/state.h"

static const zm_placing *placing_of(const zm_view *view, const zm_entity *entity) {
    return entity->placing >= 0 ? &view->stage->placings.items[entity->placing] : NULL;
}

// Entities go with the layer that placed them, and heroes in front of the others there.
static int32_t layer_of(const zm_view *view, const zm_entity *entity) {
    const zm_placing *placing = placing_of(view, entity);
    if (!placing || placing->thing.layer < 0)
        return view->level->layers.count;
    return zm_max(placing->thing.layer, view->stage_layer);
}

static bool is_shown(const zm_shot *shot, const zm_entity *entity, zm_box seen) {
    const zm_placing *placing = placing_of(shot->view, entity);
    // The editor's picture has a thing's own tile, and nothing that the map does not place.
    if (!shot->in_play && (!placing || placing->thing.layer < 0 ||
                           (placing->thing.tile && placing->thing.tile->image)))
        return false;
    const zm_sprite *sprite = &zm_entity_type(shot->view->world, entity)->sprite;
    float reach =
        (float)zm_max(sprite->frame_width, sprite->frame_height) * shot->view->stage->scale;
    if (placing && placing->shows_tile)
        reach = placing->tile.w + placing->tile.h;
    reach += (fabsf(entity->velocity.x) + fabsf(entity->velocity.y)) * ZM_DT;
    return zm_box_overlaps(zm_box_grown(entity->box, zm_round(2 * reach)), seen);
}

static int compare_depths(const void *a, const void *b) {
    uint64_t left = ((const zm_visible *)a)->depth;
    uint64_t right = ((const zm_visible *)b)->depth;
    return (left > right) - (left < right);
}

void zm_shot_gather_entities(const zm_shot *shot) {
    zm_view *view = shot->view;
    const zm_world *world = view->world;
    zm_box seen = zm_shot_box(shot, shot->camera);
    view->visible.count = 0;
    for (const zm_entity *e = zm_entity_next(world, NULL, NULL); e && shot->with_objects;
         e = zm_entity_next(world, NULL, e)) {
        if (!is_shown(shot, e, seen))
            continue;
        uint64_t rank = (uint64_t)(layer_of(view, e) + 1) << 1 | zm_entity_type(world, e)->hero;
        shot->list->out_of_memory |=
            !ZM_APPEND(&view->arena, view->visible, (zm_visible){e, rank << 32 | e->handle.slot});
    }
    if (view->visible.items)
        qsort(view->visible.items, (size_t)view->visible.count, sizeof(zm_visible), compare_depths);
}

// `corner` is the bottom-left corner of its box in the picture.
static void draw_tile(const zm_shot *shot, const zm_placing *placing, zm_pose pose, zm_vec corner) {
    const zm_map_layer *layer = &shot->view->level->layers.items[placing->thing.layer];
    zm_quad quad = zm_shot_animate(shot, placing->thing.tile, placing->tile);
    quad.x += corner.x - (float)placing->box.x;
    quad.y += corner.y - (float)(placing->box.y + placing->box.h);
    quad.flips ^= pose.mirrored != placing->mirrored ? ZM_FLIP_X : 0;
    quad.tint = zm_color_multiply(
        pose.tint, zm_color_fade(zm_layer_color(layer),
                                 placing->thing.object ? placing->thing.object->opacity : 1));
    if (quad.image)
        zm_draw(shot->list, quad);
}

static void draw_sprite(const zm_shot *shot, const zm_entity *entity, zm_pose pose, zm_vec corner) {
    const zm_view *view = shot->view;
    const zm_sprite *sprite = &zm_entity_type(view->world, entity)->sprite;
    const zm_image *sheet = zm_view_sheet(view, zm_entity_kind(entity));
    zm_quad quad = zm_quad_of(sheet, zm_sprite_frame(sprite, pose.animation, pose.seconds), 0, 0);
    quad.w = (float)zm_shot_snap(shot, quad.w * view->stage->scale * pose.scale.x);
    quad.h = (float)zm_shot_snap(shot, quad.h * view->stage->scale * pose.scale.y);
    quad.tint = pose.tint;
    quad.flips = pose.mirrored ? ZM_FLIP_X : 0;
    if (!sheet) {
        // With no art at all, it is at least a box that can be seen.
        quad.w = (float)entity->box.w;
        quad.h = (float)entity->box.h;
        quad.tint = zm_color_multiply(pose.tint, 0xffe8a04cu);
    }
    quad.x = corner.x + (float)zm_shot_snap(shot, ((float)entity->box.w - quad.w) / 2);
    quad.y = corner.y - quad.h;
    zm_draw(shot->list, quad);
}

static void draw_entity(const zm_shot *shot, const zm_entity *entity) {
    const zm_view *view = shot->view;
    const zm_type *type = zm_entity_type(view->world, entity);
    const zm_state *state = zm_state_of(view->world, entity);
    zm_pose pose = {
        .animation = state ? state->name : NULL,
        .seconds = zm_state_age(view->world, entity) / (double)ZM_TICK_RATE,
        .scale = {1, 1},
        .tint = ZM_WHITE,
        .mirrored = entity->facing < 0,
    };
    if (type->pose)
        type->pose(view->world, entity, &pose);

    // Rounding the difference, not each position, keeps what the camera follows still on screen.
    zm_exact at = zm_shot_locate(
        shot, &view->tracks[zm_entity_kind(entity)][entity->handle.slot % ZM_MAX_POOL]);
    zm_vec corner = {(float)zm_shot_snap(shot, at.x + pose.offset.x - shot->camera.x),
                     (float)zm_shot_snap(shot, at.y + pose.offset.y - shot->camera.y)};
    const zm_placing *placing = placing_of(view, entity);
    if (placing && placing->shows_tile)
        draw_tile(shot, placing, pose, corner);
    else
        draw_sprite(shot, entity, pose, corner);
}

int32_t zm_shot_entities(const zm_shot *shot, int32_t first, int32_t layer) {
    const zm_view *view = shot->view;
    for (;
         first < view->visible.count && layer_of(view, view->visible.items[first].entity) <= layer;
         first++)
        draw_entity(shot, view->visible.items[first].entity);
    return first;
}
