#include "cell_path.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

typedef struct passenger {
    int32_t ticks;  // Since it set off, plus one. 0 if there is none.
    bool just_came; // It arrived here, and has yet to step out.
} passenger;

typedef struct warp {
    zm_entity entity;
    zm_link to;
    float speed;
    zm_path path;
    bool backwards; // The path is its other end's.
    zm_handle other;
    passenger passengers[ZM_MAX_PLAYERS];
} warp;

static const zm_field fields[] = {
    ZM_LINK(warp, to,
            "In place of a painted path: the other warp, a polyline that ends in it, or a marker, "
            "for a trip one way."),
    ZM_FLOAT(warp, speed, 240, 1, ZM_FAR, ZM_SPEED,
             "How fast it carries the player. The default is 15 cells a second."),
};

// The cells whose middles a box covers, or else the one that holds its own middle.
static zm_box cells_of(const zm_stage *stage, zm_box box) {
    zm_box middle = zm_stage_cell(stage, zm_box_center(box));
    zm_point first = {box.x + (middle.w - 1) / 2, box.y + (middle.h - 1) / 2};
    zm_point last = {box.x + box.w - 1 - middle.w / 2, box.y + box.h - 1 - middle.h / 2};
    if (box.w < middle.w || box.h < middle.h)
        return middle;
    return zm_box_union(zm_stage_cell(stage, first), zm_stage_cell(stage, last));
}

static zm_entity *follow_cells(zm_plan *plan, zm_world *world, warp *w) {
    zm_box start = cells_of(zm_world_stage(world), w->entity.box);
    zm_cell_walk walk = {&zm_warp_path_type, start, .start = start, .end_type = &zm_warp_type};
    zm_path path = {0};
    zm_plan_extend(plan, &path, zm_box_middle(w->entity.box));
    while (zm_cell_walk_on(plan, world, &walk))
        zm_plan_extend(plan, &path, zm_box_middle(walk.at));
    zm_point last = zm_stage_cell_number(zm_world_stage(world), zm_box_center(walk.at));
    if (path.count > 1 && !walk.end)
        zm_plan_flaw(plan, "has no other end: its warp_path stops at cell %d,%d", last.x, last.y);
    if (!walk.end || walk.forked)
        return NULL;
    zm_plan_extend(plan, &path, zm_box_middle(walk.end->box));
    w->path = path;
    return walk.end;
}

static zm_entity *follow_link(zm_plan *plan, zm_world *world, warp *w) {
    const zm_stage *stage = zm_world_stage(world);
    bool closed;
    w->path = zm_plan_follow(plan, zm_box_middle(w->entity.box), w->to, &closed);
    w->backwards = false;
    if (closed)
        zm_plan_flaw(plan, "has no other end: its `to` leads back to where it starts");
    zm_vec ends[] = {zm_path_at(stage, w->path, zm_path_length(stage, w->path)),
                     zm_path_at(stage, w->path, 0)};
    zm_entity *found[2];
    for (int i = 0; i < 2; i++)
        found[i] =
            zm_world_find(world,
                          zm_box_grown((zm_box){zm_round(ends[i].x), zm_round(ends[i].y), 0, 0}, 1),
                          &zm_warp_type)
                .entity;
    // A polyline may have been drawn from the far end.
    w->backwards = found[0] == &w->entity;
    return found[w->backwards] == &w->entity ? NULL : found[w->backwards];
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    warp *w = (warp *)self;
    if (!w->to && w->path.count > 0)
        return;
    warp *other = (warp *)(w->to ? follow_link : follow_cells)(plan, world, w);
    w->other = other ? other->entity.handle : (zm_handle){0};
    if (other && other->path.count == 0 && !other->to && !(self->flags & ZM_ENTITY_INERT)) {
        other->path = w->path;
        other->backwards = !w->backwards;
        other->other = self->handle;
    }
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    warp *w = (warp *)self;
    const zm_stage *stage = zm_world_stage(world);
    zm_vec end = zm_path_at(stage, w->path, w->backwards ? 0 : zm_path_length(stage, w->path));
    // There is nothing to see on the way.
    if (!zm_stage_adjoins(stage, zm_box_center(self->box),
                          (zm_point){zm_round(end.x), zm_round(end.y)}))
        w->speed = ZM_FAR;
    if (w->path.count == 0)
        zm_plan_flaw(
            plan,
            "has no other end: join it to a second warp with warp_path cells, or give it a `to`");
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    const zm_player *player = zm_player_from(world, visitor);
    passenger *seat = player ? &((warp *)self)->passengers[player->number] : NULL;
    if (!seat || seat->just_came)
        return;
    seat->ticks = 1;
    zm_world_emit(world, "warp", visitor, 0);
    zm_state_set(world, visitor, ZM_PLAYER_WARP);
}

static void float_to(zm_world *world, zm_entity *ghost, zm_box to) {
    int32_t dx = to.x - ghost->box.x;
    int32_t dy = to.y - ghost->box.y;
    zm_body_shift(world, ghost, dx > 0 ? ZM_RIGHT : ZM_LEFT, zm_max(dx, -dx), 0);
    zm_body_shift(world, ghost, dy > 0 ? ZM_DOWN : ZM_UP, zm_max(dy, -dy), 0);
}

// False if the way out is blocked for now.
static bool set_down(zm_world *world, const warp *w, zm_player *player) {
    zm_entity *body = &player->entity;
    const zm_config *config = zm_stage_config(zm_world_stage(world));
    warp *other = (warp *)zm_entity_get(world, w->other);
    zm_point foot = zm_box_foot(other ? other->entity.box : body->box);
    foot.y -= other ? 0 : body->box.h / 2;
    if (config->world.mode == ZM_MODE_GRID)
        foot = zm_box_foot(zm_stage_cell(zm_world_stage(world), (zm_point){foot.x, foot.y - 1}));
    float_to(world, body, zm_box_standing(foot, body->box.w, body->box.h));
    if (!zm_body_make_room(world, body, 8 * config->world.unit))
        return false;
    if (other)
        other->passengers[player->number].just_came = true;
    if (!zm_box_overlaps(body->box, zm_camera_box(world)))
        zm_camera_snap(world);
    zm_player_settle(world, body);
    zm_world_emit(world, "arrive", body, 0);
    return true;
}

static void carry(zm_world *world, const warp *w, passenger *seat, zm_player *player) {
    const zm_stage *stage = zm_world_stage(world);
    zm_entity *body = &player->entity;
    double length = zm_path_length(stage, w->path);
    double gone = seat->ticks++ * (double)w->speed / ZM_TICK_RATE;
    zm_vec at = zm_path_at(stage, w->path, w->backwards ? length - gone : gone);
    float_to(world, body,
             (zm_box){zm_round(at.x) - body->box.w / 2, zm_round(at.y) - body->box.h / 2, 0, 0});
    if (gone >= length && set_down(world, w, player))
        seat->ticks = 0;
}

static void update(zm_world *world, zm_entity *self) {
    warp *w = (warp *)self;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        passenger *seat = &w->passengers[i];
        zm_player *player = seat->ticks || seat->just_came
                                ? zm_player_from(world, zm_world_player(world, i))
                                : NULL;
        seat->just_came &= player && zm_box_overlaps(player->entity.box, self->box);
        if (seat->ticks && player && player->entity.state == ZM_PLAYER_WARP)
            carry(world, w, seat, player);
        else
            seat->ticks = 0;
    }
}

static const zm_animation animations[] = {{"swirl", 0, 6, 10, true}};

const zm_type zm_warp_type = {
    .name = "warp",
    .help = "Carries the player through walls to its other end, along `warp_path` cells or by "
            "`to`, in both directions.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(warp),
    .fields = ZM_FIELDS(fields),
    .surface = ZM_MARK,
    .grouping = ZM_JOIN_TILES,
    .prepare = prepare,
    .check = check,
    .update = update,
    .touch = touch,
    .sprite = {.art = "warp.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations),
               .fit = ZM_FIT_STRETCH},
};
