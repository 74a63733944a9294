// A view's life, and what it remembers from tick to tick.
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "formats/image.h"
#include "level/art.h"
#include "view/bullets.h"

enum { PARTICLE_CAPACITY = 4096 };

static bool holds_terrain(const zm_stage *stage, int32_t index) {
    ZM_EACH (const zm_map_run, run, stage->level->layers.items[index].runs) {
        for (int32_t i = 0; i < run->count; i++) {
            int32_t tile = zm_cell_tile(run->cells[i]);
            const zm_type *type =
                tile < 0 ? NULL
                         : zm_stage_type_of(
                               stage, zm_class_of_cell(&stage->classes, stage->level, index, tile));
            if (type && (type->surface & (ZM_SOLID | ZM_LADDER)))
                return true;
        }
    }
    return false;
}

// An object layer that was left at the bottom of the stack should not hide the player behind the
// sky or a ladder.
static int32_t find_ground(const zm_stage *stage, zm_map_room room) {
    const zm_level *level = stage->level;
    int32_t found = room.first_layer - 1;
    bool under_all_tiles = true;
    for (int32_t i = room.first_layer; i < room.end_layer; i++) {
        const zm_map_layer *layer = &level->layers.items[i];
        if (!layer->visible)
            continue;
        // A picture above the tiles is a foreground; so is one that can be seen through.
        bool is_sky = zm_layer_is_backdrop(level, layer) || (layer->image && under_all_tiles);
        if ((is_sky && zm_layer_color(layer) >> 24 == 255) || holds_terrain(stage, i) ||
            (i > room.first_layer && layer->source == found && i == found + 1))
            found = i;
        under_all_tiles &=
            layer->tile_count == 0 && (layer->objects.count == 0 || found < room.first_layer);
    }
    return found;
}

static int compare_heights(const void *a, const void *b) {
    const zm_map_object *left = *(const zm_map_object *const *)a;
    const zm_map_object *right = *(const zm_map_object *const *)b;
    if (left->position.y != right->position.y)
        return left->position.y < right->position.y ? -1 : 1;
    return left < right ? -1 : 1;
}

// The objects that have something to show, ending with NULL.
static const zm_map_object **order_objects(zm_arena *arena, const zm_map_layer *layer) {
    const zm_map_object **order = ZM_NEW(arena, const zm_map_object *, layer->objects.count + 1);
    size_t count = 0;
    ZM_EACH (const zm_map_object, object, layer->objects)
        if (order && object->visible && (object->cell || object->text))
            order[count++] = object;
    if (order && layer->sorted_by_y)
        qsort((void *)order, count, sizeof(const zm_map_object *), compare_heights);
    return order;
}

static bool prepare(zm_view *view) {
    const zm_stage *stage = view->stage;
    bool ok = true;
    for (int32_t i = 0; i < stage->kinds.count; i++) {
        const zm_kind *kind = &stage->kinds.items[i];
        view->tracks[i] = ZM_NEW(&view->arena, zm_track, kind->capacity);
    }
    view->built_in = ZM_NEW(&view->arena, zm_image *, stage->skins.count);
    view->object_order = ZM_NEW(&view->arena, const zm_map_object **, view->level->layers.count);
    for (int32_t i = 0; view->object_order && i < view->level->layers.count; i++)
        view->object_order[i] = order_objects(&view->arena, &view->level->layers.items[i]);
    for (int32_t i = 0; i < zm_max(1, view->level->rooms.count); i++) {
        zm_map_room room = zm_layer_room(view->level, &(zm_map_layer){.room = i});
        zm_layer_stack stack = {room, find_ground(stage, room)};
        view->top = zm_max(view->top, room.end_layer - stack.ground);
        (void)ZM_APPEND(&view->arena, view->stacks, stack);
    }
    view->in_view.items = ZM_NEW(&view->arena, const zm_layer_stack *, view->stacks.count);
    view->font = zm_font_create();
    view->particles = zm_particles_create(PARTICLE_CAPACITY);
    view->painter = zm_ground_painter_create();
    ok &= view->painter != NULL;
    if (stage->config.view.floor && !zm_stage_has_gravity(stage) &&
        !zm_level_has_art(view->level)) {
        view->floor = zm_image_built_in("floor.png");
        ok &= view->floor != NULL;
    }
    return ok && view->font && view->particles && !view->arena.failed;
}

static void extend(zm_track *track, zm_spot spot, uint32_t identity, bool continuous) {
    track->before = continuous && track->identity == identity ? track->now : spot;
    track->now = spot;
    track->identity = identity;
}

static void note_positions(zm_view *view, bool continuous) {
    const zm_world *world = view->world;
    const zm_camera *camera = &world->state->camera;
    zm_vec fraction = {(float)(camera->position.x - camera->pixel.x),
                       (float)(camera->position.y - camera->pixel.y)};
    extend(&view->camera, (zm_spot){camera->pixel, fraction}, camera->cuts, continuous);
    // Feet are tracked, so that a change of height is not taken for motion.
    for (const zm_entity *e = zm_entity_next(world, NULL, NULL); e;
         e = zm_entity_next(world, NULL, e)) {
        const zm_solid *solid = zm_view_solid(view, e);
        zm_box box = solid ? solid->upright : e->box;
        extend(&view->tracks[zm_entity_kind(e)][e->handle.slot % ZM_MAX_POOL],
               (zm_spot){{box.x, box.y + box.h}, e->remainder, solid ? solid->angle : 0},
               e->handle.generation << 8 | e->teleports, continuous);
    }
    view->tick = world->state->tick;
}

zm_view *zm_view_create(const zm_world *world) {
    zm_view *view = calloc(1, sizeof *view);
    if (!view)
        return NULL;
    view->world = world;
    view->options = (zm_view_options){1, 1};
    view->stage = world->stage;
    view->level = world->stage->level;
    if (!prepare(view)) {
        zm_view_destroy(view);
        return NULL;
    }
    note_positions(view, false);
    return view;
}

void zm_view_destroy(zm_view *view) {
    if (!view)
        return;
    for (int32_t i = 0; view->built_in && i < view->stage->skins.count; i++)
        zm_image_destroy(view->built_in[i]);
    zm_particles_destroy(view->particles);
    zm_font_destroy(view->font);
    zm_ground_painter_destroy(view->painter);
    zm_view_forget_fitted(view);
    zm_view_forget_bullets(view, false);
    zm_image_destroy(view->floor);
    zm_arena_free(&view->arena);
    free(view);
}

void zm_view_set_options(zm_view *view, zm_view_options options) {
    view->options = options;
}

static void play_effects(zm_view *view, const zm_event *event) {
    for (int i = 0; event->type && i < event->type->effect_count; i++) {
        const zm_effect *effect = &event->type->effects[i];
        zm_vec at = {(float)event->box.x + (float)event->box.w / 2,
                     (float)event->box.y + (float)event->box.h * (1 - effect->height)};
        if (strcmp(effect->event, event->name) == 0)
            zm_particles_emit(view->particles, &effect->burst, at, view->stage->scale);
    }
}

void zm_view_observe(zm_view *view) {
    const zm_world *world = view->world;
    bool continuous = world->state->tick == view->tick + 1;
    if (!continuous)
        zm_particles_clear(view->particles);
    note_positions(view, continuous);
    zm_particles_step(view->particles);
    for (int i = 0; i < world->event_count; i++)
        play_effects(view, &world->events[i]);
    zm_view_spark_bullets(view);
}

const zm_image *zm_view_image(zm_view *view, int32_t number) {
    const zm_skin *skin = zm_stage_skin(view->stage, number);
    if (!skin || !skin->own)
        return skin ? skin->sheet->image : NULL;
    if (!view->built_in[number] && skin->own->art && zm_asset_find(skin->own->art)) {
        view->built_in[number] = zm_image_built_in(skin->own->art);
        view->out_of_memory |= !view->built_in[number];
    }
    return view->built_in[number] ? view->built_in[number] : skin->own->image;
}
