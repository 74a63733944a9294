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

void zm_draw_list_free(zm_draw_list *list) {
    free(list->quads);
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
