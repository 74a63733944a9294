// Laying shapes into terrain.
#ifndef ZM_TERRAIN_BUILD_H
#define ZM_TERRAIN_BUILD_H

#include "terrain/terrain.h"

typedef struct zm_terrain_builder zm_terrain_builder;

// A shape made ready to be laid, once or many times: its area, and its one-way edges.
typedef struct zm_imprint {
    int32_t surface;
    uint32_t flags;
    ZM_LIST(struct zm_stamp_part) parts;
} zm_imprint;

// Starts terrain that covers `extent`, with cells about as large as `tile_size`. NULL on failure.
zm_terrain_builder *zm_terrain_begin(zm_terrain *terrain, zm_box extent, int32_t tile_size,
                                     zm_origin origin, zm_report *report);

// The stamp lives in `arena`, and shares the stencil's spans.
zm_imprint zm_terrain_stamp(zm_terrain_builder *builder, zm_arena *arena, zm_stencil stencil,
                            int32_t surface, uint32_t flags);
void zm_terrain_lay(zm_terrain_builder *builder, const zm_imprint *stamp, zm_point at);

// Frees the builder. False, with a report, if any step failed.
bool zm_terrain_end(zm_terrain_builder *builder);

#endif
