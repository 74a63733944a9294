// Putting a picture together: what the camera sees, or the whole map.
#include <math.h>

#include "base/fail.h"
#include "level/geometry.h"
#include "view/bullets.h"

zm_exact zm_shot_locate(const zm_shot *shot, const zm_track *track) {
    // With no pixels to spare, the whole-pixel positions are the steadier ones.
    double fine = shot->scale > 1;
    zm_exact from = {track->before.pixel.x + track->before.fraction.x * fine,
                     track->before.pixel.y + track->before.fraction.y * fine};
    zm_exact to = {track->now.pixel.x + track->now.fraction.x * fine,
                   track->now.pixel.y + track->now.fraction.y * fine};
    return (zm_exact){from.x + (to.x - from.x) * shot->alpha,
                      from.y + (to.y - from.y) * shot->alpha};
}

zm_box zm_shot_box(const zm_shot *shot, zm_exact camera) {
    return zm_box_grown(
        (zm_box){zm_round(camera.x), zm_round(camera.y), shot->size.x, shot->size.y}, 2);
}

static void draw_floor(const zm_shot *shot, const zm_image *floor) {
    int32_t size = zm_max(1, zm_round(floor->width * (double)shot->view->stage->scale));
    zm_box seen = zm_shot_box(shot, shot->camera);
    zm_quad quad = zm_quad_of(floor, (zm_box){0, 0, floor->width, floor->height}, 0, 0);
    quad.w = quad.h = (float)size;
    for (int32_t y = zm_divide_down(seen.y, size) * size; y < seen.y + seen.h; y += size) {
        for (int32_t x = zm_divide_down(seen.x, size) * size; x < seen.x + seen.w; x += size) {
            quad.x = (float)(zm_shot_snap(shot, -shot->camera.x) + x);
            quad.y = (float)(zm_shot_snap(shot, -shot->camera.y) + y);
            zm_draw(shot->list, quad);
        }
    }
}

// Lists the rooms in view, and lays their colours. Returns the height of their lowest layer.
static int32_t open_rooms(const zm_shot *shot) {
    zm_view *view = shot->view;
    const zm_level *level = view->level;
    bool colored = shot->in_play ? !view->stage->has_set_background : level->is_ldtk;
    zm_box seen = zm_shot_box(shot, shot->camera);
    int32_t lowest = 0;
    view->in_view.count = 0;
    for (int32_t i = 0; i < view->stacks.count; i++) {
        const zm_layer_stack *stack = &view->stacks.items[i];
        zm_box box = zm_box_intersection(stack->room.box, seen);
        bool is_shown = shot->in_play || !level->pictured
                            ? view->stacks.count == 1 || !zm_box_is_empty(box)
                            : level->pictured == &level->rooms.items[i];
        if (!is_shown)
            continue;
        view->in_view.items[view->in_view.count++] = stack;
        lowest = zm_min(lowest, stack->room.first_layer - stack->ground);
        zm_quad fill = zm_quad_of(NULL, box, (float)(zm_shot_snap(shot, -shot->camera.x) + box.x),
                                  (float)(zm_shot_snap(shot, -shot->camera.y) + box.y));
        fill.tint = stack->room.background;
        if (colored && fill.tint && !zm_box_is_empty(box))
            zm_draw(shot->list, fill);
    }
    return lowest;
}

// A room's sky repeats, and its far layers drift, but neither may cover the next room.
static void draw_layer_of(const zm_shot *shot, const zm_layer_stack *stack, int32_t height) {
    int32_t index = stack->ground + height;
    int32_t first = shot->list->count;
    zm_box box = stack->room.box;
    if (index < stack->room.first_layer || index >= stack->room.end_layer)
        return;
    zm_shot_layer(shot, index);
    if (shot->view->stacks.count > 1)
        zm_clip_quads(shot->list, first,
                      (zm_vec){(float)(zm_shot_snap(shot, -shot->camera.x) + box.x),
                               (float)(zm_shot_snap(shot, -shot->camera.y) + box.y)},
                      (zm_vec){(float)box.w, (float)box.h});
}

void zm_shot_draw(const zm_shot *shot) {
    zm_view *view = shot->view;
    int32_t lowest = open_rooms(shot);
    if (view->floor && shot->in_play)
        draw_floor(shot, view->floor);
    zm_shot_gather_entities(shot);
    bool paints_terrain = shot->in_play || !view->level->is_ldtk;
    int32_t drawn = 0;
    for (int32_t height = lowest; height <= view->top; height++) {
        ZM_EACH (const zm_layer_stack *, stack, view->in_view)
            draw_layer_of(shot, *stack, height);
        if (height == 0 && paints_terrain)
            zm_shot_bare_terrain(shot, false);
        drawn = zm_shot_entities(shot, drawn, height);
    }
    if (paints_terrain)
        zm_shot_bare_terrain(shot, true);
    shot->list->out_of_memory |= view->out_of_memory;
}

static zm_exact shake_of(const zm_view *view) {
    const zm_camera *camera = &view->world->state->camera;
    if (camera->shake_left <= 0)
        return (zm_exact){0, 0};
    float reach = camera->shake * view->options.shake * view->stage->config.camera.shake *
                  (float)camera->shake_left / (float)camera->shake_ticks;
    zm_random random = {view->tick};
    zm_vec jolt = zm_vec_rotate((zm_vec){reach, 0}, zm_random_float(&random, 0, 360));
    return (zm_exact){jolt.x, jolt.y};
}

void zm_view_draw(zm_view *view, zm_draw_list *list, float alpha, float scale) {
    const zm_view_settings *settings = &view->stage->config.view;
    zm_shot shot = {
        .view = view,
        .list = list,
        .size = {settings->width, settings->height},
        .alpha = zm_clamp(alpha, 0, 1),
        .scale = scale > 0 ? scale : 1,
        .in_play = true,
        .with_objects = true,
    };
    shot.seconds = fmax(0, (view->tick - 1.0 + shot.alpha) / ZM_TICK_RATE);
    zm_exact camera = zm_shot_locate(&shot, &view->camera);
    zm_exact shake = shake_of(view);
    shot.camera = (zm_exact){camera.x + shake.x, camera.y + shake.y};

    zm_draw_fill(list, zm_box_grown((zm_box){0, 0, shot.size.x, shot.size.y}, 2),
                 settings->background | 0xff000000u);
    zm_shot_draw(&shot);
    zm_particles_draw(view->particles, list, (zm_vec){(float)shot.camera.x, (float)shot.camera.y},
                      shot.alpha);
    zm_shot_bullets(&shot);
    list->out_of_memory |= view->out_of_memory;
}

// Tiled leaves room for every layer's offset, shown or not.
static zm_box editor_frame(const zm_level *level) {
    zm_box map = zm_level_box(level);
    if (level->rooms.count > 0)
        return level->pictured ? level->pictured->box : map;
    zm_box frame = map;
    ZM_EACH (const zm_map_layer, layer, level->layers) {
        zm_vec offset = layer->offset;
        if (layer->kind == ZM_LAYER_GROUP)
            continue;
        frame = zm_box_union(
            frame, zm_box_offset(map, (int32_t)floorf(offset.x), (int32_t)floorf(offset.y)));
        frame = zm_box_union(
            frame, zm_box_offset(map, (int32_t)ceilf(offset.x), (int32_t)ceilf(offset.y)));
    }
    return frame;
}

zm_image *zm_view_render_map(zm_view *view, bool with_objects, zm_report *report) {
    enum { BAND = 256 }; // Rows drawn at a time, which keeps the list short and in the cache.
    zm_box frame = editor_frame(view->level);
    if ((int64_t)frame.w * frame.h > ZM_MAX_IMAGE_PIXELS) {
        ZM_FAIL(report, view->level->origin,
                "the picture would be %dx%d, past the limit of %d pixels", frame.w, frame.h,
                ZM_MAX_IMAGE_PIXELS);
        return NULL;
    }
    zm_image *image = zm_image_create(frame.w, frame.h);
    zm_draw_list list = {0};
    for (int32_t y = 0; image && y < frame.h; y += BAND) {
        zm_image band = {frame.w, zm_min(BAND, frame.h - y),
                         image->pixels + (size_t)y * (size_t)frame.w};
        zm_draw_list_clear(&list);
        zm_shot_draw(&(zm_shot){.view = view,
                                .list = &list,
                                .camera = {frame.x, frame.y + y},
                                .size = {band.width, band.height},
                                .alpha = 1,
                                .scale = 1,
                                .with_objects = with_objects});
        zm_draw_list_render(&list, &band, 1);
    }
    bool ok = (image && !list.out_of_memory) || zm_fail_memory(report);
    zm_draw_list_free(&list);
    if (!ok)
        zm_image_destroy(image);
    return ok ? image : NULL;
}
