// A switch, and the path of blocks that it sends out.
#include <stdio.h>

#include "cell_path.h"
#include "zenmai/canvas.h"
#include "zenmai/ease.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/solid.h"
#include "zenmai/world.h"

enum { BLINK_TICKS = 4 };

typedef struct block_switch {
    zm_entity entity;
    float seconds, step_time;
    int32_t ticks_out;  // Since the blocks set off. 0 while they are in.
    int32_t ticks_left; // Of the countdown.

    uint32_t pressed_tick;
} block_switch;

// A block's place on the way from one switch. A path has two ends, and each may have one.
typedef struct way {
    zm_handle owner;
    int32_t order; // 0 for the first cell.
    zm_point from; // The cell before, relative to this one.
} way;

typedef struct block {
    zm_entity entity;
    way ways[2];
} block;

static const zm_field switch_fields[] = {
    ZM_FLOAT(block_switch, seconds, 4, 0, 3600, ZM_SECONDS,
             "How long the blocks stay once the player has stepped off."),
    ZM_FLOAT(block_switch, step_time, 0.08, 0, 60, ZM_SECONDS,
             "How long a block takes to slide out of the one before."),
};

static void prepare_switch(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_point foot = zm_box_foot(self->box);
    zm_box own =
        zm_stage_cell(zm_world_stage(world), (zm_point){foot.x, foot.y - zm_min(self->box.h, 2)});
    zm_cell_walk walk = {&zm_block_path_type, zm_box_offset(own, 0, own.h), .start = own};
    if (!zm_world_find(world, zm_cell_core(walk.at), walk.type).entity) {
        zm_plan_flaw(plan, "has no block_path cell directly beneath it");
        return;
    }
    int32_t order = 0;
    do {
        block *b = (block *)zm_world_find(world, zm_cell_core(walk.at), walk.type).entity;

        b->ways[b->ways[0].owner.generation != 0] =
            (way){self->handle,
                  order,
                  {order ? walk.before.x - walk.at.x : 0, order ? walk.before.y - walk.at.y : 0}};
        if (order++ == 0)
            zm_entity_set_surface(world, &b->entity, ZM_MARK | ZM_SOLID);
    } while (zm_cell_walk_on(plan, world, &walk));
}

static void touch_switch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    block_switch *s = (block_switch *)self;
    if (!zm_player_from(world, visitor) ||
        (!zm_body_grounded(visitor) && zm_stage_has_gravity(zm_world_stage(world))))
        return;
    if (s->ticks_out == 0 || s->pressed_tick + 1 < zm_world_tick(world))
        zm_world_emit(world, "press", self, 0);
    s->pressed_tick = zm_world_tick(world);
    s->ticks_out = zm_max(1, s->ticks_out);
    s->ticks_left = zm_ticks(s->seconds) + 1;
}

static bool is_counting(const zm_world *world, const block_switch *s) {
    return s->ticks_out > 0 && s->pressed_tick < zm_world_tick(world);
}

static void update_switch(zm_world *world, zm_entity *self) {
    block_switch *s = (block_switch *)self;
    if (s->ticks_out == 0)
        return;
    s->ticks_out += s->ticks_out < INT32_MAX;
    if (s->ticks_left-- == 0) {
        s->ticks_out = 0;
        zm_world_emit(world, "expire", self, 0);
    } else if (s->ticks_left % ZM_TICK_RATE == 0 && s->ticks_left > 0 &&
               s->pressed_tick + 1 < zm_world_tick(world)) {
        zm_world_emit(world, "count", self, (float)s->ticks_left * ZM_DT);
    }
}

static void draw_count(zm_canvas *canvas, const zm_world *world, const block_switch *s,
                       zm_vec middle) {
    char text[16];
    snprintf(text, sizeof text, "%d", (s->ticks_left + ZM_TICK_RATE - 1) / ZM_TICK_RATE);
    float scale = (float)zm_max(1, (int32_t)zm_stage_scale(zm_world_stage(world)));
    if (is_counting(world, s) && s->ticks_left > 0)
        zm_canvas_text(canvas, text, (zm_vec){middle.x, middle.y - scale * ZM_FONT_LINE / 2},
                       (zm_text_style){ZM_WHITE, 0xff14122b, scale, ZM_ALIGN_CENTER});
}

static void draw_switch(zm_canvas *canvas, const zm_world *world, const zm_entity *self,
                        zm_pose pose) {
    const block_switch *s = (const block_switch *)self;
    pose.animation = s->ticks_out && !is_counting(world, s) ? "on" : "off";
    zm_canvas_pose(canvas, pose);
    draw_count(canvas, world, s, (zm_vec){(float)self->box.w / 2, 0});
}

static const zm_animation switch_animations[] = {{"off", 0, 1, 1, false}, {"on", 1, 1, 1, false}};

const zm_type zm_block_switch_type = {
    .name = "block_switch",
    .help = "Standing on it sends blocks out along the `block_path` that starts directly beneath "
            "it. Stepping off starts a countdown, at whose end they vanish.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(block_switch),
    .fields = ZM_FIELDS(switch_fields),
    .prepare = prepare_switch,
    .update = update_switch,
    .touch = touch_switch,
    .sprite = {.art = "block_switch.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(switch_animations)},
    .draw = draw_switch,
};

// How far a block has slid into its cell: from 0, not yet begun, to 1.
typedef struct arrival {
    float share;
    const way *by;
    const block_switch *owner; // NULL if none is sending it out.
} arrival;

static arrival arrival_of(const zm_world *world, const block *b) {
    arrival best = {0, &b->ways[0], NULL};
    for (const way *w = b->ways; w < b->ways + ZM_COUNT(b->ways) && w->owner.generation; w++) {
        const block_switch *s = (const block_switch *)zm_entity_get(world, w->owner);
        float share = w->order == 0;
        if (s && s->ticks_out > 0 && w->order > 0)
            share =
                s->step_time > 0
                    ? zm_clamp((float)s->ticks_out * ZM_DT / s->step_time - (float)(w->order - 1),
                               0, 1)
                    : 1;
        if (share > best.share)
            best = (arrival){share, w, w->order ? s : NULL};
    }
    return best;
}

static bool is_ownerless(const zm_world *world, zm_box cell) {
    const block *b =
        (const block *)zm_world_find(world, zm_cell_core(cell), &zm_block_path_type).entity;
    return b && !b->ways[0].owner.generation;
}

// Said once for a run of cells, not for each.
static void check_block(zm_plan *plan, zm_world *world, zm_entity *self) {
    zm_box box = self->box;
    if (is_ownerless(world, box) && !is_ownerless(world, zm_box_offset(box, -box.w, 0)) &&
        !is_ownerless(world, zm_box_offset(box, 0, -box.h)))
        zm_plan_flaw(plan, "is not on the path of any block_switch");
}

static void update_block(zm_world *world, zm_entity *self) {
    bool wanted = arrival_of(world, (block *)self).share >= 1;
    if (wanted == ((self->surface & ZM_SOLID) != 0) ||
        (wanted && !zm_solid_has_room(world, self, (zm_point){0, 0})))
        return;
    zm_entity_set_surface(world, self, ZM_MARK | (wanted ? ZM_SOLID : 0));
    zm_world_emit(world, wanted ? "appear" : "vanish", self, 0);
}

static void draw_block(zm_canvas *canvas, const zm_world *world, const zm_entity *self,
                       zm_pose pose) {
    arrival now = arrival_of(world, (const block *)self);
    bool is_solid = self->surface & ZM_SOLID;
    zm_pose outline = pose;
    outline.animation = "outline";
    if (!is_solid)
        zm_canvas_frame(canvas, outline, (zm_vec){(float)self->box.w / 2, (float)self->box.h / 2});
    float left = 1 - zm_ease(ZM_EASE_OUT_QUAD, now.share);
    pose.offset = (zm_vec){(float)now.by->from.x * left, (float)now.by->from.y * left};
    bool is_ending =
        now.owner && now.owner->ticks_left < ZM_TICK_RATE && is_counting(world, now.owner);
    if ((now.share >= 1 && !is_solid) || (is_ending && now.owner->ticks_left / BLINK_TICKS % 2))
        pose.tint = 0x80ffffff;
    if (now.share > 0)
        zm_canvas_pose(canvas, pose);
    if (is_solid && now.owner)
        draw_count(canvas, world, now.owner,
                   (zm_vec){(float)self->box.w / 2, (float)self->box.h / 2});
}

static const zm_animation block_animations[] = {{"block", 0, 1, 1, false},
                                                {"outline", 1, 1, 1, false}};

static const zm_effect effects[] = {
    {"vanish",
     0.5f,
     {.count = 4,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xffff9ed2,
      .spread = 360,
      .speed = 50,
      .drag = 4,
      .seconds = 0.3f}},
};

const zm_type zm_block_path_type = {
    .name = "block_path",
    .help = "A cell that a `block_switch` fills with a block. The first is always solid. A block "
            "waits while a body is in its cell.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(block),
    .surface = ZM_MARK,
    .grouping = ZM_SPLIT_CELLS,
    .check = check_block,
    .update = update_block,
    .sprite = {.art = "block_path.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(block_animations),
               .fit = ZM_FIT_STRETCH},
    .draw = draw_block,
    ZM_EFFECTS(effects),
};
