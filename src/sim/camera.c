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

// The camera glides into a zone's limits, but never leaves the map's.
typedef struct axis {
    extent map, zone;
    float scroll;
} axis;

static double glide(double position, double aim, double focus, axis a, double easing) {
    double wanted = within_limits(within_limits(floor(-a.map.view / 2.0) + aim, a.zone), a.map);
    position = fabs(wanted - position) < 0.01 ? wanted : position + (wanted - position) * easing;
    // However fast the target goes, it stays in view.
    double margin = a.zone.limited ? 0 : a.map.view * 0.1;
    return within_limits(clamp(position, focus - a.map.view + margin, focus - margin), a.map);
}

static double end_of_scroll(axis a) {
    return within_limits(within_limits(a.scroll > 0 ? ZM_WORLD_EDGE : -ZM_WORLD_EDGE, a.zone),
                         a.map);
}

static double scroll(double position, axis a) {
    double step = fabs((double)a.scroll) / ZM_TICK_RATE;
    return clamp(end_of_scroll(a), position - step, position + step);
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
    if (!zm_stage_has_gravity(world->stage)) {
        camera->anchor.y =
            clamp(camera->anchor.y, focus.y - settings->margin_x, focus.y + settings->margin_x);
        return;
    }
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

static void keep_smallest(void *context, zm_entity *zone) {
    zm_entity **best = context;
    int64_t area = (int64_t)zone->box.w * zone->box.h;
    if (!*best || area < (int64_t)(*best)->box.w * (*best)->box.h)
        *best = zone;
}

enum { CROSSING_TICKS = 16 };

// The target's room, or an empty box if the map is all one.
static zm_box enter_room(zm_world *world, const zm_entity *target) {
    zm_camera *camera = &world->state->camera;
    const zm_map_room *rooms = world->stage->level->rooms.items;
    if (!zm_stage_has_rooms(world->stage) || !world->stage->config.camera.limits)
        return (zm_box){0};
    const zm_map_room *last = camera->room ? &rooms[camera->room - 1] : world->stage->start_room;
    const zm_map_room *room =
        target->flags & ZM_ENTITY_DEAD
            ? last
            : zm_stage_room_at(world->stage, zm_box_center(target->box), last);
    camera->wants_snap |= room->floor != last->floor;
    camera->crossing = (uint16_t)(room != last ? CROSSING_TICKS : zm_max(0, camera->crossing - 1));
    camera->room = (int32_t)(room - rooms) + 1;
    return room->box;
}

// The dead keep the zone that they had, so that a fall out of it does not take the view along.
static void find_axes(zm_world *world, const zm_entity *target, axis *across, axis *down) {
    zm_camera *camera = &world->state->camera;
    const zm_config *config = &world->stage->config;
    zm_entity *found = zm_entity_get(world, camera->zone);
    if (!(target->flags & ZM_ENTITY_DEAD)) {
        found = NULL;
        zm_index_visit(world, zm_box_of_pixel(zm_box_center(target->box)), ZM_CAMERA_ZONE,
                       keep_smallest, (void *)&found);
    }
    camera->zone = found ? found->handle : (zm_handle){0};
    zm_camera_zone zone = {.scroll_x = config->camera.scroll_x,
                           .scroll_y = config->camera.scroll_y};
    if (found)
        zone = *(const zm_camera_zone *)found;
    bool locked = !zm_box_is_empty(camera->lock);
    if (locked)
        zone = (zm_camera_zone){.entity.box = camera->lock};
    zm_box map = world->stage->bounds;
    zm_box room = enter_room(world, target);
    zm_box box = found || locked ? zone.entity.box : room;
    *across = (axis){{config->view.width, map.x, map.w, config->camera.limits},
                     {config->view.width, box.x, box.w, box.w > 0},
                     zone.scroll_x};
    *down = (axis){{config->view.height, map.y, map.h, config->camera.limits},
                   {config->view.height, box.y, box.h, box.w > 0},
                   zone.scroll_y};
}

static void follow(zm_world *world, const zm_entity *target, axis across, axis down) {
    zm_camera *camera = &world->state->camera;
    const zm_config *config = &world->stage->config;
    zm_box box = target->box;
    zm_exact exact = {box.x + (double)target->remainder.x, box.y + (double)target->remainder.y};
    // From the feet, so that crouching moves nothing.
    double height = zm_stage_has_gravity(world->stage) ? config->camera.height : floor(box.h / 2.0);
    zm_exact focus = {exact.x + floor(box.w / 2.0), exact.y + box.h - height};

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
        // A whole screen is too far to set off for at full speed.
        easing *= config->camera.smoothing > 0 ? 1 - camera->crossing / (CROSSING_TICKS + 1.0) : 1;
    }
    zm_vec peek = peek_of(world, target);
    zm_exact before = camera->position;
    zm_exact now = {
        glide(before.x, camera->anchor.x + camera->lead + peek.x, focus.x, across, easing),
        glide(before.y, camera->anchor.y + peek.y, focus.y, down, easing)};
    place_pixel(&camera->pixel.x, &camera->offset.x, box.x, exact.x - now.x, now.x - before.x);
    place_pixel(&camera->pixel.y, &camera->offset.y, box.y, exact.y - now.y, now.y - before.y);
    bool waits = target->flags & ZM_ENTITY_DEAD;
    if (across.scroll != 0 && !camera->wants_snap)
        now.x = waits ? before.x : scroll(before.x, across);
    if (down.scroll != 0 && !camera->wants_snap)
        now.y = waits ? before.y : scroll(before.y, down);
    if (camera->wants_snap || across.scroll != 0)
        camera->pixel.x = zm_round(now.x);
    if (camera->wants_snap || down.scroll != 0)
        camera->pixel.y = zm_round(now.y);
    camera->pixel = (zm_point){(int32_t)within_limits(camera->pixel.x, across.map),
                               (int32_t)within_limits(camera->pixel.y, down.map)};
    camera->position = now;
}

void zm_camera_update(zm_world *world) {
    zm_camera *camera = &world->state->camera;
    camera->shake_left -= camera->shake_left > 0;
    const zm_entity *target = zm_entity_get(world, camera->target);
    axis across = {0};
    axis down = {0};
    zm_point before = camera->pixel;
    if (target) {
        find_axes(world, target, &across, &down);
        follow(world, target, across, down);
    }
    camera->scrolls = across.scroll != 0 || down.scroll != 0;
    bool carries = world->stage->config.camera.carries && !camera->wants_snap;
    camera->carried = (zm_point){carries && across.scroll != 0 ? camera->pixel.x - before.x : 0,
                                 carries && down.scroll != 0 ? camera->pixel.y - before.y : 0};
    camera->wants_snap = false;
    camera->pen = camera->lock;
    zm_box room = world->stage->room;
    if (camera->pen.w && zm_stage_has_gravity(world->stage))
        camera->pen = (zm_box){camera->lock.x, room.y, camera->lock.w, room.h};
    if (camera->scrolls)
        zm_scroll_pen(world, (zm_vec){across.scroll, down.scroll},
                      (zm_point){camera->position.x == end_of_scroll(across),
                                 camera->position.y == end_of_scroll(down)});
}

zm_box zm_camera_box(const zm_world *world) {
    zm_point corner = world->state->camera.pixel;
    return (zm_box){corner.x, corner.y, world->stage->config.view.width,
                    world->stage->config.view.height};
}

void zm_camera_follow(zm_world *world, const zm_entity *entity) {
    world->state->camera.target = entity ? entity->handle : (zm_handle){0};
}

void zm_camera_lock(zm_world *world, zm_box arena) {
    arena = zm_box_intersection(arena, world->stage->room);
    world->state->camera.lock = zm_box_is_empty(arena) ? (zm_box){0} : arena;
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
