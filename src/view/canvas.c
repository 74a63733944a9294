// Drawing one entity.
#include "zenmai/canvas.h"

#include <math.h>

#include "view/view.h"

struct zm_canvas {
    const zm_shot *shot;
    const zm_entity *entity;
    const zm_skin *skin; // May be NULL.
    const zm_image *image;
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
    // Adding a picture to itself three times takes all but its darkest colours to white.
    quad.blend = ZM_BLEND_ADD;
    quad.tint =
        zm_color_fade(quad.tint, zm_clamp(pose.flash, 0, 1) * canvas->shot->view->options.flash);
    for (int i = 0; i < 3 && pose.flash > 0; i++)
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

// The frame of a pose, put on a box of this size at the origin.
static zm_quad frame_on(const zm_canvas *canvas, const zm_skin *skin, zm_vec size, zm_pose pose) {
    int32_t number = zm_skin_frame(skin, &pose);
    const zm_sheet_frame *frame = &skin->sheet->frames.items[number];
    zm_spread part = {{(float)frame->offset.x, (float)frame->offset.y},
                      {(float)frame->source.w, (float)frame->source.h}};
    zm_spread placed = zm_skin_place(skin, number, part, size, &pose);
    zm_quad quad = zm_quad_of(canvas->image, frame->source, snapped(canvas, placed.corner.x), 0);
    quad.w = snapped(canvas, placed.size.x);
    quad.h = snapped(canvas, placed.size.y);
    // From the bottom, so that a squashed picture stays on the ground.
    quad.y = snapped(canvas, placed.corner.y + placed.size.y) - quad.h;
    quad.flips = pose.mirrored != skin->faces_left ? ZM_FLIP_X : 0;
    return quad;
}

static void draw_sprite(const zm_canvas *canvas, zm_pose pose) {
    zm_box whole = {0, 0, canvas->box.w, canvas->box.h};
    // With no art at all, it is at least a box that can be seen.
    zm_quad quad = zm_quad_of(NULL, whole, 0, 0);
    quad.tint = 0xffe8a04cu;
    bool has_art = canvas->skin && canvas->image;
    if (has_art)
        quad = frame_on(canvas, canvas->skin, (zm_vec){(float)whole.w, (float)whole.h}, pose);
    if (has_art && canvas->skin->fit == ZM_FIT_REPEAT) {
        quad.image = zm_view_fitted(canvas->shot->view, canvas->entity, quad.source,
                                    (zm_point){whole.w, whole.h});
        quad.source = whole;
        quad.flips = 0;
    }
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
    // Another sprite need not have the part that is asked for, and its stand-in would be wrong
    // here.
    if (!canvas->image || (pose.animation && !zm_sheet_like(canvas->skin->sheet, pose.animation)))
        return;
    zm_skin centered = *canvas->skin;
    centered.fit = ZM_FIT_CENTER;
    put(canvas, frame_on(canvas, &centered, (zm_vec){2 * middle.x, 2 * middle.y}, pose), pose);
}

void zm_canvas_fill(zm_canvas *canvas, zm_box box, zm_color color) {
    put(canvas, zm_quad_of(NULL, box, (float)box.x, (float)box.y), (zm_pose){.tint = color});
}

void zm_canvas_line(zm_canvas *canvas, zm_vec from, zm_vec to, float width, zm_color color) {
    put(canvas, zm_quad_between(zm_quad_of(NULL, (zm_box){0}, 0, 0), from, to, width),
        (zm_pose){.tint = color});
}

void zm_canvas_text(zm_canvas *canvas, const char *text, zm_vec at, zm_text_style style) {
    const zm_view *view = canvas->shot->view;
    zm_draw_text(canvas->shot->list, zm_view_font(view), zm_view_words(view, text),
                 (zm_vec){canvas->corner.x + at.x, canvas->corner.y + at.y}, style);
}

static void draw_health_bar(zm_canvas *canvas) {
    const zm_entity *entity = canvas->entity;
    int32_t pixel = zm_max(1, zm_round(canvas->shot->view->stage->scale));
    int32_t width = zm_max(canvas->box.w, 12 * pixel);
    zm_box bar = {(canvas->box.w - width) / 2, -8 * pixel, width, 2 * pixel};
    zm_canvas_fill(canvas, zm_box_grown(bar, pixel), 0xff14122b);
    bar.w = (int32_t)ceilf((float)width * zm_clamp(entity->hp / entity->max_hp, 0, 1));
    zm_canvas_fill(canvas, bar, 0xffe04a4a);
}

void zm_shot_entity(const zm_shot *shot, const zm_entity *entity) {
    zm_view *view = shot->view;
    const zm_type *type = zm_entity_type(view->world, entity);
    zm_pose pose = zm_entity_pose(view->world, entity);
    int32_t skin = zm_entity_skin(view->world, entity);
    const zm_track *track =
        &view->tracks[zm_entity_kind(entity)][entity->handle.slot % ZM_MAX_POOL];
    const zm_solid *solid = zm_view_solid(view, entity);
    zm_canvas canvas = {shot, entity, zm_stage_skin(view->stage, skin), zm_view_image(view, skin),
                        solid ? solid->upright : entity->box};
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
    if (type->role == ZM_ROLE_ENEMY && entity->hp > 0 && entity->hp < entity->max_hp &&
        view->stage->config.view.hud && zm_world_gauge(view->world) != entity)
        draw_health_bar(&canvas);
}
