// Discs at random places on a cleared frame, through the draw list and through pixman.
#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { FRAME_WIDTH = 640, FRAME_HEIGHT = 360, SPRITE_COUNT = 50000 };

typedef struct sprites {
    zm_quad look; // All but the position.
    zm_point places[SPRITE_COUNT];
    zm_image *disc, *ours, *theirs;
    zm_draw_list list;
    pixman_image_t *peer_disc, *peer_frame, *peer_tint;
    zm_box peer_box; // Around the drawn sprite, from its place.
} sprites;

zm_image *make_disc(int size) {
    zm_image *disc = need(zm_image_create(size, size));
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            float radius = hypotf((float)(2 * x + 1 - size), (float)(2 * y + 1 - size)) / 2;
            disc->pixels[y * size + x] =
                zm_color_premultiply(zm_color_fade(0xff30a0f0u, 2 - 4 * radius / (float)size));
        }
    }
    return disc;
}

static void clear(zm_image *frame) {
    memset(frame->pixels, 0, sizeof(zm_color) * FRAME_WIDTH * FRAME_HEIGHT);
}

static void draw_ours(void *context) {
    sprites *s = context;
    clear(s->ours);
    zm_draw_list_clear(&s->list);
    zm_quad quad = s->look;
    for (int i = 0; i < SPRITE_COUNT; i++) {
        quad.x = (float)s->places[i].x;
        quad.y = (float)s->places[i].y;
        zm_draw(&s->list, quad);
    }
    zm_draw_list_render(&s->list, s->ours, 1);
}

static void draw_theirs(void *context) {
    sprites *s = context;
    clear(s->theirs);
    pixman_op_t op = s->look.blend == ZM_BLEND_ADD ? PIXMAN_OP_ADD : PIXMAN_OP_OVER;
    zm_box box = s->peer_box;
    for (int i = 0; i < SPRITE_COUNT; i++)
        pixman_image_composite32(op, s->peer_disc, s->peer_tint, s->peer_frame, box.x, box.y, 0, 0,
                                 s->places[i].x + box.x, s->places[i].y + box.y, box.w, box.h);
}

static pixman_image_t *wrap(const zm_image *image) {
    return need(pixman_image_create_bits(PIXMAN_a8r8g8b8, image->width, image->height,
                                         image->pixels, image->width * 4));
}

static void set_up_peer(sprites *s) {
    zm_quad look = s->look;
    s->peer_disc = wrap(s->disc);
    s->peer_frame = wrap(s->theirs);
    s->peer_box = (zm_box){0, 0, (int32_t)look.w, (int32_t)look.h};
    if (look.tint != ZM_WHITE)
        s->peer_tint = pixman_image_create_solid_fill(
            &(pixman_color_t){.alpha = (uint16_t)((look.tint >> 24) * 257)});
    if (look.rotation == 0 && look.w == (float)look.source.w)
        return;

    // From the frame's pixels back to the disc's, about their centres.
    double shrink = (float)look.source.w / look.w;
    double c = zm_cos(look.rotation) * shrink;
    double n = zm_sin(look.rotation) * shrink;
    double half = look.w / 2;
    struct pixman_f_transform exact = {
        {{c, n, (shrink - c - n) * half}, {-n, c, (shrink + n - c) * half}, {0, 0, 1}}};
    pixman_transform_t transform;
    pixman_transform_from_pixman_f_transform(&transform, &exact);
    pixman_image_set_transform(s->peer_disc, &transform);
    pixman_image_set_filter(s->peer_disc, PIXMAN_FILTER_NEAREST, NULL, 0);
    s->peer_box =
        zm_box_grown(s->peer_box, (int32_t)ceil(half * ((fabs(c) + fabs(n)) / shrink - 1)));
}

static int differing_pixels(const sprites *s) {
    int count = 0;
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++)
        count += s->ours->pixels[i] != s->theirs->pixels[i];
    return count;
}

// `change` has what differs from a plain sprite: a zoom in `w`, and the rest as they are.
static result measure(int size, zm_quad change) {
    sprites *s = need(calloc(1, sizeof *s));
    s->disc = make_disc(size);
    s->ours = need(zm_image_create(FRAME_WIDTH, FRAME_HEIGHT));
    s->theirs = need(zm_image_create(FRAME_WIDTH, FRAME_HEIGHT));
    s->look = change;
    s->look.image = s->disc;
    s->look.source = (zm_box){0, 0, size, size};
    s->look.w = s->look.h = change.w * (float)size;
    zm_random random = {1};
    for (int i = 0; i < SPRITE_COUNT; i++) {
        s->places[i].x = zm_random_int(&random, 0, FRAME_WIDTH - 1) - size / 2;
        s->places[i].y = zm_random_int(&random, 0, FRAME_HEIGHT - 1) - size / 2;
    }
    set_up_peer(s);

    result measured = race((contender){NULL, draw_ours, s}, (contender){NULL, draw_theirs, s},
                           size > 16 ? 5 : 20, SPRITE_COUNT);
    if (differing_pixels(s) > 0)
        measured.mismatch = "the pictures differ";
    pixman_image_unref(s->peer_disc);
    pixman_image_unref(s->peer_frame);
    if (s->peer_tint)
        pixman_image_unref(s->peer_tint);
    zm_draw_list_free(&s->list);
    zm_image_destroy(s->disc);
    zm_image_destroy(s->ours);
    zm_image_destroy(s->theirs);
    free(s);
    return measured;
}

result measure_sprites(int size) {
    return measure(size, (zm_quad){.w = 1, .tint = ZM_WHITE});
}

result measure_tinted_sprites(int size) {
    return measure(size, (zm_quad){.w = 1, .tint = 0x80ffffffu});
}

result measure_additive_sprites(int size) {
    return measure(size, (zm_quad){.w = 1, .tint = ZM_WHITE, .blend = ZM_BLEND_ADD});
}

result measure_scaled_sprites(int size) {
    return measure(size, (zm_quad){.w = 2, .tint = ZM_WHITE});
}

result measure_rotated_sprites(int size) {
    return measure(size, (zm_quad){.w = 1, .tint = ZM_WHITE, .rotation = 33});
}
