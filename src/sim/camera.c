#include "zenmai/camera.h"

#include <math.h>

#include "sim/world.h"

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

// One axis of the view: how large it is, and what it must stay inside.
typedef struct extent {
    int32_t view, start, length;
    bool limited;
} extent;

static double within_limits(double position, extent e) {
    if (!e.limited)
        return position;
    if (e.length < e.view)
        return e.start - floor((e.view - e.length) / 2.0);
    return clamp(position, e.start, e.start + e.length - e.view);
}

static double glide(double position, double aim, double focus, extent e, double easing) {
    double wanted = within_limits(floor(-e.view / 2.0) + aim, e);
    position = fabs(wanted - position) < 0.01 ? wanted : position + (wanted - position) * easing;
    // However fast the target goes, it stays in view.
    return within_limits(clamp(position, focus - e.view * 0.9, focus - e.view * 0.1), e);
}

// Rounding the camera and its target apart would make the target jitter on screen. So the camera
// keeps its whole-pixel offset from the target for as long as that is about right, but never steps
// against its own motion to do so.
static void place_pixel(int32_t *pixel, int32_t *offset, int32_t target, double exact_offset,
                        double moved) {
    if (fabs(exact_offset - *offset) > 0.75)
        *offset = zm_round(exact_offset);
    int32_t wanted = target - *offset;
    if ((wanted - *pixel) * moved > 0)
        *pixel = wanted;
}

static void drag_anchor(const zm_world *world, const zm_entity *target, zm_exact focus) {
    zm_camera *camera = &world->state->camera;
    const zm_camera_settings *settings = &world->stage->config.camera;
    camera->anchor.x =
        clamp(camera->anchor.x, focus.x - settings->margin_x, focus.x + settings->margin_x);
    double margin = zm_body_grounded(target) ? 0 : settings->margin_y;
    camera->anchor.y = clamp(camera->anchor.y, focus.y - margin / 4, focus.y + margin);

    // The aim swings only while the camera is being dragged, so small adjustments leave it still.
    int dragged = zm_sign(target->velocity.x);
    if (dragged != 0 && (focus.x - camera->anchor.x) * dragged > settings->margin_x - 0.001) {
        float swing = settings->look_ahead * ZM_DT / fmaxf(settings->look_ahead_time, ZM_DT);
        camera->lead = zm_approach(camera->lead, (float)dragged * settings->look_ahead, swing);
    }
}

static zm_vec peek_of(const zm_world *world, const zm_entity *target) {
    float reach = world->stage->config.camera.peek / ZM_STICK_MAX;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        zm_input input = world->state->inputs[i];
        if (zm_world_player(world, i) == target)
            return (zm_vec){(float)input.aim_x * reach, (float)input.aim_y * reach};
    }
    return (zm_vec){0, 0};
}

static void follow(zm_world *world, const zm_entity *target) {
    zm_camera *camera = &world->state->camera;
    const zm_config *config = &world->stage->config;
    zm_box bounds = world->stage->bounds;
    zm_box box = target->box;
    zm_exact exact = {box.x + (double)target->remainder.x, box.y + (double)target->remainder.y};
    // From the feet, so that crouching moves nothing.
    zm_exact focus = {exact.x + floor(box.w / 2.0), exact.y + box.h - config->camera.height};

    double easing = 1;
    if (camera->wants_snap) {
        camera->anchor = focus;
        camera->lead = 0;
        camera->shake_left = 0;
        camera->cuts++;
    } else {
        drag_anchor(world, target, focus);
        if (config->camera.smoothing > 0)
            easing = 1 - zm_exp2(-1.442695f * ZM_DT / config->camera.smoothing);
    }
    zm_vec peek = peek_of(world, target);
    extent across = {config->view.width, bounds.x, bounds.w, config->camera.limits};
    extent down = {config->view.height, bounds.y, bounds.h, config->camera.limits};
    zm_exact before = camera->position;
    zm_exact now = {
        glide(before.x, camera->anchor.x + camera->lead + peek.x, focus.x, across, easing),
        glide(before.y, camera->anchor.y + peek.y, focus.y, down, easing)};
    place_pixel(&camera->pixel.x, &camera->offset.x, box.x, exact.x - now.x, now.x - before.x);
    place_pixel(&camera->pixel.y, &camera->offset.y, box.y, exact.y - now.y, now.y - before.y);
    if (camera->wants_snap)
        camera->pixel = (zm_point){zm_round(now.x), zm_round(now.y)};
    camera->pixel = (zm_point){(int32_t)within_limits(camera->pixel.x, across),
                               (int32_t)within_limits(camera->pixel.y, down)};
    camera->position = now;
}

void zm_camera_update(zm_world *world) {
    zm_camera *camera = &world->state->camera;
    camera->shake_left -= camera->shake_left > 0;
    const zm_entity *target = zm_entity_get(world, camera->target);
    if (target)
        follow(world, target);
    camera->wants_snap = false;
}

zm_box zm_camera_box(const zm_world *world) {
    zm_point corner = world->state->camera.pixel;
    return (zm_box){corner.x, corner.y, world->stage->config.view.width,
                    world->stage->config.view.height};
}

void zm_camera_follow(zm_world *world, const zm_entity *entity) {
    world->state->camera.target = entity ? entity->handle : (zm_handle){0};
}

void zm_camera_snap(zm_world *world) {
    world->state->camera.wants_snap = true;
}

void zm_camera_shake(zm_world *world, float pixels, float seconds) {
    zm_camera *camera = &world->state->camera;
    int32_t ticks = zm_ticks(seconds);
    if (ticks <= 0 || !(pixels * (float)zm_max(1, camera->shake_ticks) >
                        camera->shake * (float)camera->shake_left))
        return;
    camera->shake = fminf(pixels, ZM_FAR);
    camera->shake_ticks = camera->shake_left = ticks;
}
