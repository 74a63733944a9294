// Bullets in a 640x360 arena, beside a plain loop over structs and, for drawing, pixman.
#include <math.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { WIDTH = 640, HEIGHT = 360, RADIUS = 4, PLAYER_RADIUS = 3, WARM_UP = 300 };
static const zm_vec source = {320, 120};
static const zm_vec player = {320, 300};
static const float turn = 20;
static const float acceleration = 10;
static const float top_speed = 240;

typedef struct plain_bullet {
    float x, y, way_x, way_y, speed, turn_cos, turn_sin, radius;
} plain_bullet;

typedef struct storm {
    int count, ticks;
    bool curves;
    long overlaps;
    plain_bullet *plain;
    match ours;
    zm_bullet_def def;
    zm_bullet *fresh;
    zm_view *view;
    zm_draw_list list;
    zm_image *frame;
    pixman_image_t *peer_disc, *peer_frame;
} storm;

// For straight bullets, the way is the whole step.
static void step_plain(storm *s) {
    const bool curves = s->curves;
    long overlaps = 0;
    for (plain_bullet *b = s->plain, *end = b + s->count; b < end; b++) {
        if (curves) {
            float way_x = b->way_x * b->turn_cos - b->way_y * b->turn_sin;
            b->way_y = b->way_x * b->turn_sin + b->way_y * b->turn_cos;
            b->way_x = way_x;
            b->speed =
                b->speed < top_speed * ZM_DT ? b->speed + acceleration * ZM_DT * ZM_DT : b->speed;
            b->x += b->way_x * b->speed;
            b->y += b->way_y * b->speed;
        } else {
            b->x += b->way_x;
            b->y += b->way_y;
        }
        if (b->x < -RADIUS || b->x > WIDTH + RADIUS || b->y < -RADIUS || b->y > HEIGHT + RADIUS) {
            b->x = source.x;
            b->y = source.y;
        }
        float reach = b->radius + PLAYER_RADIUS;
        overlaps += (b->x - player.x) * (b->x - player.x) + (b->y - player.y) * (b->y - player.y) <
                    reach * reach;
    }
    s->overlaps += overlaps;
}

static void step_ours(storm *s) {
    zm_world_step(s->ours.world, NULL, 0);
    zm_endings ended = zm_bullets_ended(s->ours.world);
    for (int32_t i = 0; i < ended.count; i++)
        s->fresh[i] = (zm_bullet){source, ended.bullets[i].velocity};
    zm_bullets_add(s->ours.world, &s->def, ZM_LAYER_PLAYERS, s->fresh, ended.count);
}

static void run_ours(void *context) {
    storm *s = context;
    for (int i = 0; i < s->ticks; i++) {
        step_ours(s);
        if (s->view) {
            zm_view_observe(s->view);
            zm_draw_list_clear(&s->list);
            zm_view_draw(s->view, &s->list, 1, 1);
            zm_draw_list_render(&s->list, s->frame, 1);
        }
    }
}

static void run_plain(void *context) {
    storm *s = context;
    for (int i = 0; i < s->ticks; i++) {
        step_plain(s);
        if (s->view)
            memset(s->frame->pixels, 0, sizeof(zm_color) * WIDTH * HEIGHT);
        for (int j = 0; s->view && j < s->count; j++)
            pixman_image_composite32(PIXMAN_OP_OVER, s->peer_disc, NULL, s->peer_frame, 0, 0, 0, 0,
                                     (int)s->plain[j].x - RADIUS, (int)s->plain[j].y - RADIUS,
                                     2 * RADIUS, 2 * RADIUS);
    }
}

static void start(storm *s) {
    static const uint8_t cells[32 * 18];
    char limit[64];
    snprintf(limit, sizeof limit, "bullets.limit=%d", s->count);
    zm_level *level = need(zm_level_from_grid(&(zm_grid){32, 18, 20, cells}, NULL));
    zm_level_add_object(
        level, &(zm_object_def){"player", NULL, ZM_SHAPE_POINT, player.x, player.y + 7}, NULL);
    s->ours = match_with(level, NULL,
                         (const char *[]){limit, "world.mode=top_down", "world.unit=16",
                                          "view.width=640", "view.height=360", "view.floor=false",
                                          "player.hp=1000000", "player.invulnerable_time=0",
                                          "player.knock_back=0", "player.graze_radius=0", NULL});
    s->def = zm_volley_defaults(s->ours.stage).bullet;
    s->def.pierce = true;
    s->def.hit_radius = RADIUS;
    s->def.turn = s->curves ? turn : 0;
    s->def.acceleration = s->curves ? acceleration : 0;
    s->def.max_speed = top_speed;
    s->plain = need(calloc((size_t)s->count, sizeof *s->plain));
    s->fresh = need(calloc((size_t)s->count, sizeof *s->fresh));
    for (int i = 0; i < s->count; i++) {
        zm_vec way = {(float)cos(2.399963 * i), (float)sin(2.399963 * i)};
        float speed = (float)(60 + i % 121);
        float step = s->curves ? 1 : speed * ZM_DT;
        s->fresh[i] =
            (zm_bullet){{(float)(i % 640), (float)(7 * i % 359)}, {way.x * speed, way.y * speed}};
        s->plain[i] = (plain_bullet){
            s->fresh[i].at.x, s->fresh[i].at.y,     way.x * step,         way.y * step,
            speed * ZM_DT,    zm_cos(turn * ZM_DT), zm_sin(turn * ZM_DT), RADIUS};
    }
    zm_bullets_add(s->ours.world, &s->def, ZM_LAYER_PLAYERS, s->fresh, s->count);
    for (int i = 0; i < WARM_UP; i++) {
        step_ours(s);
        step_plain(s);
    }
}

static result measure(storm s, bool draws) {
    start(&s);
    zm_image *disc = make_disc(2 * RADIUS);
    if (draws) {
        s.view = need(zm_view_create(s.ours.world));
        s.frame = need(zm_image_create(WIDTH, HEIGHT));
        s.peer_disc = need(pixman_image_create_bits(PIXMAN_a8r8g8b8, disc->width, disc->height,
                                                    disc->pixels, disc->width * 4));
        s.peer_frame = need(
            pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, s.frame->pixels, WIDTH * 4));
    }
    result measured = race((contender){NULL, run_ours, &s}, (contender){NULL, run_plain, &s}, 9,
                           (double)s.count * s.ticks);
    // Ours are tested along their whole step, which finds a quarter more.
    const zm_entity *target = zm_world_player(s.ours.world, 0);
    double share = (target->max_hp - target->hp) / (double)s.overlaps;
    if (zm_bullets_count(s.ours.world) != s.count || share < 1 || share > 1.5)
        measured.mismatch = "the bullets or their overlaps differ";
    if (draws && s.list.stamp_count != s.count)
        measured.mismatch = "not all were drawn";
    if (draws) {
        pixman_image_unref(s.peer_disc);
        pixman_image_unref(s.peer_frame);
    }
    zm_view_destroy(s.view);
    zm_draw_list_free(&s.list);
    zm_image_destroy(s.frame);
    zm_image_destroy(disc);
    match_destroy(&s.ours);
    free(s.plain);
    free(s.fresh);
    return measured;
}

result measure_bullets(int count) {
    return measure((storm){count, 20000000 / count}, false);
}

result measure_curving_bullets(int count) {
    return measure((storm){count, 20000000 / count, true}, false);
}

result measure_danmaku_frame(int count) {
    return measure((storm){count, 4}, true);
}
