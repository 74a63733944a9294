// raster.c is built once for each instruction set, under these names.
#ifndef ZM_DRAW_RASTER_H
#define ZM_DRAW_RASTER_H

#include "zenmai/draw.h"

void zm_raster_baseline(const zm_draw_list *list, zm_image *target, float scale);
void zm_raster_avx2(const zm_draw_list *list, zm_image *target, float scale);

#endif
