#include <math.h>
#include <stdlib.h>

#include "draw/raster.h"

zm_quad zm_quad_between(zm_quad quad, zm_vec from, zm_vec to, float width) {
    zm_vec way = {to.x - from.x, to.y - from.y};
    quad.w = sqrtf(way.x * way.x + way.y * way.y);
    quad.h = width;
    quad.x = (from.x + to.x - quad.w) / 2;
    quad.y = (from.y + to.y - quad.h) / 2;
    quad.rotation = zm_atan2(way.y, way.x);
    return quad;
}

bool zm_draw_list_grow(zm_draw_list *list) {
    int32_t capacity = list->capacity ? list->capacity * 2 : 1024;
    zm_quad *quads =
        capacity <= 1 << 25 ? realloc(list->quads, (size_t)capacity * sizeof *quads) : NULL;
    if (!quads) {
        list->out_of_memory = true;
        return false;
    }
    list->quads = quads;
    list->capacity = capacity;
    return true;
}

void zm_draw_list_clear(zm_draw_list *list) {
    list->count = list->stamp_count = 0;
}

zm_stamp *zm_draw_reserve_stamps(zm_draw_list *list, int32_t most) {
    int32_t capacity = 2 * (list->stamp_count + most) + 1;
    if (list->stamp_count + most >= list->stamp_capacity) {
        zm_stamp *stamps =
            capacity <= 1 << 25 ? realloc(list->stamps, (size_t)capacity * sizeof *stamps) : NULL;
        list->out_of_memory |= !stamps;
        if (!stamps)
            return NULL;
        list->stamps = stamps;
        list->stamp_capacity = capacity;
    }
    return list->stamps + list->stamp_count;
}

void zm_draw_stamps(zm_draw_list *list, int32_t count, zm_blend blend) {
    int32_t before = list->count;
    if (count > 0)
        zm_draw(list, (zm_quad){.blend = (uint8_t)blend, .stamps = count});
    list->stamp_count += list->count > before ? count : 0;
}

void zm_draw_list_free(zm_draw_list *list) {
    free(list->quads);
    free(list->stamps);
    *list = (zm_draw_list){0};
}

void zm_draw_fill(zm_draw_list *list, zm_box box, zm_color color) {
    zm_quad quad = zm_quad_of(NULL, box, (float)box.x, (float)box.y);
    quad.tint = color;
    zm_draw(list, quad);
}

void zm_draw_list_render(const zm_draw_list *list, zm_image *target, float scale) {
#ifdef ZM_HAS_AVX2
    if (!list->baseline_only && __builtin_cpu_supports("avx2")) {
        zm_raster_avx2(list, target, scale);
        return;
    }
#endif
    zm_raster_baseline(list, target, scale);
}
