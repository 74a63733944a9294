// A bullet's picture in each colour, size and direction is made once, so that drawing it is a plain
// copy.
#include <math.h>

#include "view/bullets.h"

enum { MOST_PICTURES = 8192, MOST_PIXELS = 1 << 24, LARGEST_SIDE = 2048, FINENESS = 3 };

static zm_box bounds_of(const zm_image *image, zm_box within) {
    zm_box bounds = {0};
    for (int32_t y = within.y; y < within.y + within.h; y++)
        for (int32_t x = within.x; x < within.x + within.w; x++)
            if (image->pixels[y * image->width + x])
                bounds = zm_box_union(bounds, (zm_box){x, y, 1, 1});
    return bounds;
}

bool zm_bullet_is_long(zm_view *view, int32_t skin, int32_t frame) {
    const zm_image *sheet = zm_view_image(view, skin);
    zm_box bounds =
        sheet
            ? bounds_of(sheet, zm_stage_skin(view->stage, skin)->sheet->frames.items[frame].source)
            : (zm_box){0};
    return bounds.w * 4 > bounds.h * 5;
}

static zm_image *tinted(const zm_image *sheet, zm_box source, zm_color tint) {
    zm_image *image = zm_image_create(source.w, source.h);
    for (int32_t i = 0; image && i < source.w * source.h; i++) {
        zm_color color =
            sheet->pixels[(source.y + i / source.w) * sheet->width + source.x + i % source.w];
        image->pixels[i] = zm_color_multiply(
            color, zm_color_premultiply(color == ZM_WHITE ? tint | 0xffffff : tint));
    }
    return image;
}

// Each pixel is the mean of a square of the fine picture's. The rest is transparent.
static void shrink(zm_image *image, const zm_image *fine, zm_box part, int32_t fineness) {
    for (int32_t i = 0; i < part.w * part.h; i++) {
        uint32_t sums[4] = {0};
        for (int32_t j = 0; j < fineness * fineness; j++) {
            zm_color color =
                fine->pixels[((part.y + i / part.w) * fineness + j / fineness) * fine->width +
                             (part.x + i % part.w) * fineness + j % fineness];
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += color >> 8 * channel & 255;
        }
        for (int channel = 0; channel < 4; channel++)
            image->pixels[i / part.w * image->width + i % part.w] |=
                sums[channel] / (uint32_t)(fineness * fineness) << 8 * channel;
    }
}

static void paint(zm_view *view, zm_bullet_picture *picture) {
    const zm_bullet_key *key = &picture->key;
    const zm_sheet_frame *frame =
        &zm_stage_skin(view->stage, key->skin)->sheet->frames.items[key->frame];
    const zm_image *sheet = zm_view_image(view, key->skin);
    zm_image *own =
        sheet && !zm_box_is_empty(frame->source) ? tinted(sheet, frame->source, key->tint) : NULL;
    // A small picture is smoothed as it turns, or it would lose its shape.
    int32_t fineness = key->direction % (ZM_DIRECTIONS / 4) != 0 && key->scale < 2 ? FINENESS : 1;
    int32_t half = zm_min(LARGEST_SIDE / 2,
                          zm_round((frame->size.x + frame->size.y) * (double)key->scale / 2) + 1);
    zm_image *fine = own ? zm_image_create(2 * half * fineness, 2 * half * fineness) : NULL;
    if (fine) {
        float angle = (float)key->direction * 360 / ZM_DIRECTIONS;
        zm_vec size = {(float)own->width * key->scale, (float)own->height * key->scale};
        zm_vec arm = zm_vec_rotate(
            (zm_vec){(float)(2 * frame->offset.x + own->width - frame->size.x) * key->scale / 2,
                     (float)(2 * frame->offset.y + own->height - frame->size.y) * key->scale / 2},
            angle);
        zm_quad quad = {own,
                        {0, 0, own->width, own->height},
                        (float)half + arm.x - size.x / 2,
                        (float)half + arm.y - size.y / 2,
                        size.x,
                        size.y,
                        angle,
                        ZM_WHITE};
        zm_draw_list_render(&(zm_draw_list){&quad, 1}, fine, (float)fineness);
        zm_box seen = bounds_of(fine, (zm_box){0, 0, fine->width, fine->height});
        zm_box part = {seen.x / fineness, seen.y / fineness,
                       (seen.x + seen.w - 1) / fineness - seen.x / fineness + 1,
                       (seen.y + seen.h - 1) / fineness - seen.y / fineness + 1};
        // The rasteriser is quickest at these widths.
        picture->image =
            zm_box_is_empty(seen)
                ? NULL
                : zm_image_create(part.w <= 16 ? (part.w + 7) / 8 * 8 : part.w, part.h);
        picture->offset = (zm_point){part.x - half, part.y - half};
        if (picture->image)
            shrink(picture->image, fine, part, fineness);
        view->bullet_pixels += part.w * part.h;
    }
    zm_image_destroy(fine);
    zm_image_destroy(own);
}

zm_bullet_picture zm_bullet_picture_of(zm_view *view, zm_bullet_key key) {
    zm_intern *pictures = &view->bullet_pictures;
    pictures->key_size = sizeof key;
    pictures->record_size = sizeof(zm_bullet_picture);
    int32_t known = pictures->count;
    int32_t number = zm_intern_add(pictures, &view->bullet_arena, &key);
    view->out_of_memory |= number < 0;
    if (number == known)
        paint(view, zm_intern_record(pictures, number));
    return number >= 0 ? *(zm_bullet_picture *)zm_intern_record(pictures, number)
                       : (zm_bullet_picture){key};
}

void zm_view_forget_bullets(zm_view *view, bool only_if_many) {
    if (only_if_many && view->bullet_pictures.count < MOST_PICTURES &&
        view->bullet_pixels < MOST_PIXELS)
        return;
    for (int32_t i = 0; i < view->bullet_pictures.count; i++)
        zm_image_destroy(((zm_bullet_picture *)zm_intern_record(&view->bullet_pictures, i))->image);
    zm_arena_free(&view->bullet_arena);
    view->bullet_arena = (zm_arena){0};
    view->bullet_pictures = (zm_intern){0};
    view->bullet_pixels = 0;
}
