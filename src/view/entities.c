// Choosing the entities to draw, and their order.
#include <math.h>
#include <stdlib.h>

#include "view/view.h"

enum { WRECKS, AREAS, BODIES, HEROES, SHOTS, RANKS };

// Its place within its layer, from the back.
static uint64_t rank_of(const zm_type *type, const zm_entity *entity) {
    if (type->hero)
        return HEROES;
    if (type->role == ZM_ROLE_SHOT)
        return SHOTS;
    if (type->placement != ZM_PLACE_BODY)
        return AREAS;
    return entity->flags & ZM_ENTITY_DEAD ? WRECKS : BODIES;
}

// Entities go with the layer that placed them.
static int32_t height_of(const zm_view *view, const zm_entity *entity) {
    const zm_placing *placing = zm_view_placing(view, entity);
    if (!placing || placing->thing.layer < 0)
        return view->top;
    int32_t room = view->level->layers.items[placing->thing.layer].room;
    return zm_max(0, placing->thing.layer - view->stacks.items[room].ground);
}

static bool is_shown(const zm_shot *shot, const zm_entity *entity, zm_box seen) {
    const zm_placing *placing = zm_view_placing(shot->view, entity);
    // The editor's picture has a thing's own tile, and nothing that the map does not place.
    if (!shot->in_play && (!placing || placing->thing.layer < 0 ||
                           (placing->thing.tile && placing->thing.tile->image)))
        return false;
    const zm_skin *skin =
        zm_stage_skin(shot->view->stage, zm_entity_skin(shot->view->world, entity));
    zm_point size =
        skin ? skin->sheet->frames.items[skin->sheet->frames.count - 1].size : (zm_point){0, 0};
    float reach = skin ? (float)zm_max(size.x, size.y) * skin->scale + fabsf(skin->offset.x) +
                             fabsf(skin->offset.y)
                       : 0;
    if ((entity->flags & ZM_ENTITY_GHOST) &&
        zm_entity_type(shot->view->world, entity)->placement != ZM_PLACE_BODY)
        return false;
    if (placing && placing->shows_tile)
        reach = placing->tile.w + placing->tile.h;
    reach += (fabsf(entity->velocity.x) + fabsf(entity->velocity.y)) * ZM_DT;
    return zm_entity_type(shot->view->world, entity)->drawn_anywhere ||
           zm_box_overlaps(zm_box_grown(entity->box, zm_round(2 * reach)), seen);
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

        uint64_t rank = (uint64_t)height_of(view, e) * RANKS + rank_of(zm_entity_type(world, e), e);
        shot->list->out_of_memory |=
            !ZM_APPEND(&view->arena, view->visible, (zm_visible){e, rank << 32 | e->handle.slot});
    }
    if (view->visible.items)
        qsort(view->visible.items, (size_t)view->visible.count, sizeof(zm_visible), compare_depths);
}

int32_t zm_shot_entities(const zm_shot *shot, int32_t first, int32_t height) {
    const zm_view *view = shot->view;
    for (; first < view->visible.count &&
           height_of(view, view->visible.items[first].entity) <= height;
         first++)
        zm_shot_entity(shot, view->visible.items[first].entity);
    return first;
}

zm_quad zm_view_icon(zm_view *view, zm_icon icon) {
    if (icon.placing) {
        const zm_quad *tile = &view->stage->placings.items[icon.placing - 1].tile;
        return zm_quad_of(tile->image, tile->source, 0, 0);
    }
    const zm_skin *skin = zm_stage_skin(view->stage, icon.skin - 1);
    return skin ? zm_quad_of(zm_view_image(view, icon.skin - 1),
                             skin->sheet->frames.items[icon.frame].source, 0, 0)
                : (zm_quad){0};
}
