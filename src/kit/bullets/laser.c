#include <math.h>

#include "mount.h"
#include "zenmai/body.h"
#include "zenmai/canvas.h"
#include "zenmai/kit.h"
#include "zenmai/world.h"

enum {
    SWELL_TICKS = 5,
    PIECE = 6,
    MOST_PIECES = 400
}; // A curve is straight pieces this long, or longer.

static const zm_field fields[] = {
    ZM_FLOAT(zm_laser, angle, 0, -ZM_FAR, ZM_FAR, ZM_DEGREES,
             "The way that it points. 0 is to the right, and 90 is down."),
    ZM_BOOL(
        zm_laser, aim, false,
        "Whether that is measured from the way to the nearest opponent, as each warning begins."),
    ZM_FLOAT(zm_laser, rotate_speed, 0, -3600, 3600, ZM_DEGREES, "How far it turns each second."),
    ZM_FLOAT(zm_laser, length, 480, 1, 16384, ZM_PIXELS,
             "How far it reaches, unless a wall is nearer."),
    ZM_FLOAT(zm_laser, width, 8, 1, 1024, ZM_PIXELS, "Its width, the middle half of which hits."),
    ZM_FLOAT(zm_laser, bend, 0, -3600, 3600, ZM_DEGREES,
             "How far it curves over its whole length."),
    ZM_FLOAT(zm_laser, wave, 0, -180, 180, ZM_DEGREES, "How far it weaves to each side."),
    ZM_FLOAT(zm_laser, wave_length, 120, 1, ZM_FAR, ZM_PIXELS, "The length of one weave."),
    ZM_FLOAT(zm_laser, warning_time, 0.8, 0, 3600, ZM_SECONDS,
             "How long a harmless line shows where it will be."),
    ZM_FLOAT(zm_laser, duration, 1, 0, 3600, ZM_SECONDS, "How long it then burns. 0 is for ever."),
    ZM_FLOAT(zm_laser, interval, 1.2, 0, 3600, ZM_SECONDS,
             "How long it rests before the next warning. With 0, it fires once and ends."),
    ZM_FLOAT(zm_laser, speed, 0, 0, ZM_FAR, ZM_SPEED,
             "If this is set, it runs along its line as a snake, in place of `duration`."),
    ZM_FLOAT(zm_laser, tail, 120, 1, 16384, ZM_PIXELS, "The length of that snake."),
    ZM_FLOAT(zm_laser, damage, 1, 0, ZM_FAR, ZM_NO_UNIT,
             "The health that it takes, five times a second at most."),
    ZM_BOOL(zm_laser, ghost, false, "Whether it passes through walls."),
    ZM_COLOR(zm_laser, tint, 0xffff4f7b, "Its colour."),
    ZM_MOUNT_FIELDS(zm_laser),
};

static float burning_time(const zm_laser *laser) {
    return laser->speed > 0 ? (laser->length + laser->tail) / laser->speed : laser->duration;
}

// Ticks since its warning ended.
static int64_t ticks_lit(const zm_laser *laser) {
    return (int64_t)laser->age - zm_ticks(laser->warning_time);
}

static int64_t ticks_left(const zm_laser *laser) {
    return burning_time(laser) > 0 ? zm_max(1, zm_ticks(burning_time(laser))) - ticks_lit(laser) + 1
                                   : INT32_MAX;
}

// One straight piece of its line. Start from {0}.
typedef struct piece {
    zm_vec from, way;
    float start, end; // Along the line.
} piece;

static bool next_piece(const zm_laser *laser, piece *p, float reach) {
    bool curves = laser->bend != 0 || laser->wave != 0;
    float length = curves ? fmaxf(PIECE, laser->length / MOST_PIECES) : laser->length;
    float middle = p->end + length / 2;
    float heading = laser->heading + laser->bend * middle / laser->length +
                    laser->wave * zm_cos(360 * middle / laser->wave_length);
    length = fminf(length, reach - p->end);
    *p = (piece){{p->from.x + p->way.x, p->from.y + p->way.y},
                 zm_vec_rotate((zm_vec){length, 0}, heading),
                 p->end,
                 p->end + length};
    return length > 0.01f;
}

// The part of a piece that burns now. False if none does.
static bool lit_part(const zm_laser *laser, piece whole, piece *part) {
    float head = laser->speed > 0 ? laser->speed * (float)ticks_lit(laser) * ZM_DT : INFINITY;
    part->start = fmaxf(whole.start, laser->speed > 0 ? head - laser->tail : 0);
    part->end = fminf(whole.end, head);
    float skipped = (part->start - whole.start) / (whole.end - whole.start);
    float kept = (part->end - part->start) / (whole.end - whole.start);
    part->from =
        (zm_vec){whole.from.x + whole.way.x * skipped, whole.from.y + whole.way.y * skipped};
    part->way = (zm_vec){whole.way.x * kept, whole.way.y * kept};
    return ticks_lit(laser) > 0 && part->end > part->start;
}

typedef struct burning {
    const zm_laser *laser;
    piece part;
    uint32_t mask;
} burning;

static void burn(zm_world *world, zm_entity *victim, void *context) {
    enum { TICKS_A_HIT = 12 };
    const burning *b = context;
    if ((victim->layers & b->mask) &&
        (!victim->hurt_tick || zm_world_tick(world) - victim->hurt_tick >= TICKS_A_HIT) &&
        zm_mark_meets(zm_entity_mark(world, victim), b->part.from, b->part.way,
                      b->laser->width / 4) <= 1)
        zm_entity_strike(world, victim,
                         (zm_blow){b->laser->damage, b->part.way, 0.5f, .is_bullet = true});
}

static void shine(zm_world *world, zm_laser *laser, zm_muzzle muzzle) {
    laser->reach = laser->length;
    for (piece p = {muzzle.at}; next_piece(laser, &p, laser->reach);) {
        float share = laser->ghost ? 2 : zm_world_ray(world, p.from, p.way);
        if (share <= 1) {
            p = (piece){p.from,
                        {p.way.x * share, p.way.y * share},
                        p.start,
                        zm_lerp(p.start, p.end, share)};
            laser->reach = p.end;
        }
        burning b = {laser, .mask = muzzle.mask};
        if (p.end <= p.start || !lit_part(laser, p, &b.part))
            continue;
        zm_box from = zm_box_of_pixel((zm_point){zm_round(b.part.from.x), zm_round(b.part.from.y)});
        zm_box around =
            zm_box_union(from, zm_box_offset(from, zm_round(b.part.way.x), zm_round(b.part.way.y)));
        zm_world_each(world,
                      zm_box_grown(around, zm_round(laser->width) +
                                               zm_stage_config(zm_world_stage(world))->world.unit),
                      ZM_HURTABLE, burn, &b);
    }
}

static void update(zm_world *world, zm_entity *self) {
    zm_laser *laser = (zm_laser *)self;
    laser->reach = 0;
    if (!zm_mount_update(world, self, &laser->mount, laser->length))
        return;
    zm_muzzle muzzle = zm_mount_muzzle(self, &laser->mount);
    if (laser->age++ == 0)
        laser->aimed = laser->aim ? zm_bullet_aim(world, muzzle.at, muzzle.mask, 0) : 0;
    laser->heading = laser->aimed + laser->angle + laser->turned;
    laser->turned = fmodf(laser->turned + laser->rotate_speed * ZM_DT, 360);
    if (ticks_lit(laser) == 1)
        zm_world_emit(world, "beam", self, 0);
    if (ticks_left(laser) > 0)
        shine(world, laser, muzzle);
    else if (laser->interval == 0)
        zm_entity_remove(world, self);
    else if (1 - ticks_left(laser) >= zm_ticks(laser->interval))
        laser->age = 0;
}

static void draw_layer(zm_canvas *canvas, const zm_laser *laser, zm_vec origin, float share,
                       zm_color color) {
    float swell = fminf(
        1, (float)(ticks_lit(laser) < ticks_left(laser) ? ticks_lit(laser) : ticks_left(laser)) /
               SWELL_TICKS);
    for (piece p = {origin}, part; next_piece(laser, &p, laser->reach);) {
        if (!lit_part(laser, p, &part))
            continue;
        // A snake is pointed at both ends.
        float behind = laser->speed * (float)ticks_lit(laser) * ZM_DT - (part.start + part.end) / 2;
        float width =
            laser->width * share *
            (laser->speed > 0 ? 0.3f + 0.7f * sqrtf(fabsf(zm_sin(180 * behind / laser->tail)))
                              : swell);
        float overlap = 0.75f / (part.end - part.start);
        zm_canvas_line(
            canvas,
            (zm_vec){part.from.x - part.way.x * overlap, part.from.y - part.way.y * overlap},
            (zm_vec){part.from.x + part.way.x * (1 + overlap),
                     part.from.y + part.way.y * (1 + overlap)},
            fmaxf(1, width), color);
    }
}

static void draw(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose) {
    const zm_laser *laser = (const zm_laser *)self;
    zm_vec origin = {(float)self->box.w / 2 + laser->mount.offset_x,
                     (float)self->box.h / 2 + laser->mount.offset_y};
    zm_color faint = zm_color_fade(
        laser->tint, ticks_lit(laser) > 0 ? 0.25f : (laser->age / 4 % 2 ? 0.9f : 0.55f));
    for (piece p = {origin};
         (ticks_lit(laser) <= 0 || laser->speed > 0) && next_piece(laser, &p, laser->reach);)
        zm_canvas_line(canvas, p.from, (zm_vec){p.from.x + p.way.x, p.from.y + p.way.y},
                       fmaxf(1, zm_stage_scale(zm_world_stage(world))), faint);
    draw_layer(canvas, laser, origin, 1, laser->tint);
    draw_layer(canvas, laser, origin, laser->age % 4 < 2 ? 0.5f : 0.4f, ZM_WHITE);
    if (!laser->mount.carried_by.generation)
        zm_canvas_pose(canvas, pose);
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    zm_mount_prepare(plan, &((zm_laser *)self)->mount);
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_mount_spawn(world, self, &((zm_laser *)self)->mount);
}

static const zm_animation animations[] = {{"idle", 1, 4, 10, true}};

const zm_type zm_laser_type = {
    .name = "laser",
    .help = "A straight or curved beam, with a warning line before it. Any of its numbers may be a "
            "range.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(zm_laser),
    .fields = ZM_FIELDS(fields),
    .takes_ranges = true,
    .drawn_anywhere = true,
    .prepare = prepare,
    .spawn = spawn,
    .update = update,
    .sprite = {.art = "emitter.png",
               .frame_width = 16,
               .frame_height = 16,
               .fit = ZM_FIT_CENTER,
               ZM_ANIMATIONS(animations)},
    .draw = draw,
};
