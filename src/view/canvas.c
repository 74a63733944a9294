// Drawing one entity.
#include "zenmai/canvas.h"

#include <math.h>

#include "view/view.h"
#include "zenmai/state.h"

struct zm_canvas {
    const zm_shot *shot;
    const zm_entity *entity;
    const zm_sprite *sprite;
    zm_box box;    // Not turned.
    zm_vec corner; // Where that box's top-left corner is in the picture.
    float angle;
};

static float snapped(const zm_canvas *canvas, float length) {
    return (float)zm_shot_snap(canvas->shot, length);
}

// `quad` is placed from the corner of the box, and turns with it.
static void put(const zm_canvas *canvas, zm_quad quad, zm_pose pose) {
    if (canvas->angle != 0) {
        zm_vec arm = {quad.x + (quad.w - (float)canvas->box.w) / 2,
                      quad.y + (quad.h - (float)canvas->box.h) / 2};
        zm_vec turned = zm_vec_rotate(arm, canvas->angle);
        quad.x += turned.x - arm.x;
        quad.y += turned.y - arm.y;
    }
    quad.x += canvas->corner.x + snapped(canvas, pose.offset.x);
    quad.y += canvas->corner.y + snapped(canvas, pose.offset.y);
    quad.rotation += canvas->angle + pose.rotation;
    quad.tint = zm_color_multiply(quad.tint, pose.tint);
    if (quad.tint >> 24)
        zm_draw(canvas->shot->list, quad);
}

static void draw_tile(const zm_canvas *canvas, const zm_placing *placing, zm_pose pose) {
    const zm_map_layer *layer = &canvas->shot->view->level->layers.items[placing->thing.layer];
    zm_quad quad = zm_shot_animate(canvas->shot, placing->thing.tile, placing->tile);
    zm_vec foot = {(float)placing->box.w / 2, (float)placing->box.h};
    quad.x = foot.x + (quad.x - (float)placing->box.x - foot.x) * pose.scale.x;
    quad.y = (float)canvas->box.h + (quad.y - (float)placing->box.y - foot.y) * pose.scale.y;
    quad.w *= pose.scale.x;
    quad.h *= pose.scale.y;
    quad.flips ^= pose.mirrored != placing->mirrored ? ZM_FLIP_X : 0;
    quad.tint = zm_color_fade(zm_layer_color(layer),
                              placing->thing.object ? placing->thing.object->opacity : 1);
    if (quad.image)
        put(canvas, quad, pose);
}

// At the sprite's own size.
static zm_quad frame_of(const zm_canvas *canvas, zm_pose pose) {
    const zm_view *view = canvas->shot->view;
    zm_quad quad = zm_quad_of(zm_view_sheet(view, zm_entity_kind(canvas->entity)),
                              zm_sprite_frame(canvas->sprite, pose.animation, pose.seconds), 0, 0);
    quad.w *= view->stage->scale;
    quad.h *= view->stage->scale;
    quad.flips = pose.mirrored ? ZM_FLIP_X : 0;
    return quad;
}

static void draw_sprite(const zm_canvas *canvas, zm_pose pose) {
    zm_quad quad = frame_of(canvas, pose);
    zm_vec size = {(float)canvas->box.w, (float)canvas->box.h};
    zm_fit_to fit = quad.image ? canvas->sprite->fit : ZM_FIT_STRETCH;
    // With no art at all, it is at least a box that can be seen.
    quad.tint = quad.image ? ZM_WHITE : 0xffe8a04cu;
    if (fit == ZM_FIT_REPEAT) {
        const zm_image *image = zm_view_fitted(canvas->shot->view, canvas->entity, quad.source,
                                               (zm_point){canvas->box.w, canvas->box.h});
        quad = zm_quad_of(image, (zm_box){0, 0, canvas->box.w, canvas->box.h}, 0, 0);
    }
    bool fills = fit == ZM_FIT_STRETCH || fit == ZM_FIT_REPEAT;
    quad.w = snapped(canvas, (fills ? size.x : quad.w) * pose.scale.x);
    quad.h = snapped(canvas, (fills ? size.y : quad.h) * pose.scale.y);
    quad.x = snapped(canvas, (size.x - quad.w) / 2);
    quad.y = fit == ZM_FIT_CENTER ? snapped(canvas, (size.y - quad.h) / 2) : size.y - quad.h;
    put(canvas, quad, pose);
}

void zm_canvas_pose(zm_canvas *canvas, zm_pose pose) {
    const zm_placing *placing = zm_view_placing(canvas->shot->view, canvas->entity);
    if (pose.tint == 0)
        return;
    if (placing && placing->shows_tile)
        draw_tile(canvas, placing, pose);
    else
        draw_sprite(canvas, pose);
}

void zm_canvas_frame(zm_canvas *canvas, zm_pose pose, zm_vec middle) {
    zm_quad quad = frame_of(canvas, pose);
    quad.w *= pose.scale.x;
    quad.h *= pose.scale.y;
    quad.x = snapped(canvas, middle.x - quad.w / 2);
    quad.y = snapped(canvas, middle.y - quad.h / 2);
    if (quad.image)
        put(canvas, quad, pose);
}

void zm_canvas_fill(zm_canvas *canvas, zm_box box, zm_color color) {
    put(canvas, zm_quad_of(NULL, box, (float)box.x, (float)box.y), (zm_pose){.tint = color});
}

void zm_canvas_text(zm_canvas *canvas, const char *text, zm_vec at, zm_text_style style) {
    zm_draw_text(canvas->shot->list, canvas->shot->view->font, text,
                 (zm_vec){canvas->corner.x + at.x, canvas->corner.y + at.y}, style);
}

void zm_shot_entity(const zm_shot *shot, const zm_entity *entity) {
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

    const zm_track *track =
        &view->tracks[zm_entity_kind(entity)][entity->handle.slot % ZM_MAX_POOL];
    const zm_solid *solid = zm_view_solid(view, entity);
    zm_canvas canvas = {shot, entity, &type->sprite, solid ? solid->upright : entity->box};
    // Rounding the difference, not each position, keeps what the camera follows still on screen.
    zm_exact at = zm_shot_locate(shot, track);
    canvas.corner =
        (zm_vec){(float)zm_shot_snap(shot, at.x - shot->camera.x),
                 (float)zm_shot_snap(shot, at.y - shot->camera.y) - (float)canvas.box.h};
    canvas.angle = track->now.angle -
                   remainderf(track->now.angle - track->before.angle, 360) * (1 - shot->alpha);
    if (type->draw)
        type->draw(&canvas, view->world, entity, pose);
    else
        zm_canvas_pose(&canvas, pose);
}
