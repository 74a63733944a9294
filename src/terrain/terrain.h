// Terrain: a sparse grid of square cells, each a shared pattern of pixel masks. Most cells are
// empty or plain solid, which a summary says at a glance; only the rest need their masks read.
#ifndef ZM_TERRAIN_TERRAIN_H
#define ZM_TERRAIN_TERRAIN_H

#include "base/intern.h"
#include "terrain/stencil.h"
#include "zenmai/surface.h"

// Surface flags of the engine's own. A slanted one-way edge has one of the ramp flags in place of
// its ZM_STOPS_ flag.
enum {
    ZM_RAMPS = 0xff << 8,
    ZM_BARE = 1 << 24,       // It has no art, so the view paints it.
    ZM_NOT_BODIES = 1 << 25, // In a sweep: solid bodies do not count.
    ZM_REMOVABLE = ZM_BREAKABLE | ZM_DIGGABLE,
};

static inline uint32_t zm_edge_flag(zm_direction direction, zm_slant slant) {
    return slant == ZM_LEVEL ? zm_stops(direction) : 16u << (4 * slant + direction);
}

// Adds the ramp flags that go with any one-way flags.
static inline uint32_t zm_with_ramps(uint32_t flags) {
    return flags | (flags & ZM_ONE_WAY) * (0x11u << 7);
}

// What the summary says of a cell.
enum {
    ZM_CELL_BLOCKS = 1, // Something in it stops bodies.
    ZM_CELL_FULL = 2,   // All of it is solid.
    ZM_CELL_FOOTING = 4,
};

enum { ZM_CHUNK_SHIFT = 4, ZM_CHUNK_SIDE = 1 << ZM_CHUNK_SHIFT, ZM_FULL_MASK = 0 };

// The pixels of one surface in a cell, on top of the pattern `rest`. Pattern 0 is empty.
typedef struct zm_cell_pattern {
    int32_t surface;
    uint32_t flags;
    int32_t mask;
    int32_t rest;
    uint32_t all_flags;  // Of this and the rest.
    uint32_t full_flags; // Of those that cover the whole cell.
} zm_cell_pattern;

// The cells that one world has changed: a hash table in that world's state. See edits.h.
typedef struct zm_edit_counts {
    uint32_t cells, buckets;
} zm_edit_counts;

typedef struct zm_edits {
    zm_edit_counts *counts; // NULL in a stage's own terrain.
    uint32_t *buckets;
    char *records;
} zm_edits;

// A world has a shallow copy of its stage's, with its own edits.
typedef struct zm_terrain {
    zm_box extent; // Whole chunks. Nothing lies outside it.
    int32_t shift; // A cell is 1 << shift pixels across.
    int32_t chunks_across;
    uint32_t all_flags; // Of everything in it.
    uint32_t *chunks;   // Where each starts in `cells`. 0 is the empty chunk, shared.
    uint32_t *cells;    // Each is its pattern's number.
    uint32_t cell_count, cell_capacity;
    uint8_t *summary; // A byte a cell, row by row. NULL if the extent is too large for that.
    ptrdiff_t cells_across;
    ptrdiff_t summary_origin; // Where the cell at the map's origin is, or would be.
    zm_intern patterns;
    zm_intern masks; // A word for each row, then one for each column.
    zm_arena arena;

    uint32_t edit_capacity; // How many cells a world may change.
    int32_t fill_surface;   // What added pixels are made of.
    uint32_t fill_flags;
    zm_edits edits;
} zm_terrain;

static inline bool zm_terrain_is_edited(const zm_terrain *terrain) {
    return terrain->edits.counts && terrain->edits.counts->cells > 0;
}

// Cells are counted from the corner of the extent.
static inline uint32_t zm_terrain_slot(const zm_terrain *terrain, uint32_t column, uint32_t row) {
    return terrain->chunks[(row >> ZM_CHUNK_SHIFT) * (uint32_t)terrain->chunks_across +
                           (column >> ZM_CHUNK_SHIFT)] +
           row % ZM_CHUNK_SIDE * ZM_CHUNK_SIDE + column % ZM_CHUNK_SIDE;
}

static inline uint32_t zm_terrain_cell(const zm_terrain *terrain, uint32_t column, uint32_t row) {
    return terrain->cells[zm_terrain_slot(terrain, column, row)];
}

// Here cells are counted from the map's origin.
static inline uint8_t *zm_terrain_summary(const zm_terrain *terrain, int32_t column, int32_t row) {
    return terrain->summary + (terrain->summary_origin + row * terrain->cells_across + column);
}

static inline const zm_cell_pattern *zm_terrain_pattern(const zm_terrain *terrain, int32_t number) {
    return (const zm_cell_pattern *)(const void *)terrain->patterns.records + number;
}

// `corner` is that of a cell inside the extent.
static inline const zm_cell_pattern *zm_terrain_pattern_at(const zm_terrain *terrain,
                                                           zm_point corner) {
    return zm_terrain_pattern(
        terrain, (int32_t)zm_terrain_cell(
                     terrain, (uint32_t)(corner.x - terrain->extent.x) >> terrain->shift,
                     (uint32_t)(corner.y - terrain->extent.y) >> terrain->shift));
}

static inline const uint64_t *zm_terrain_mask(const zm_terrain *terrain, int32_t number) {
    return zm_intern_record(&terrain->masks, number);
}

// The first of the cells that a box reaches, and each next one in reading order. Empty past the
// last.
static inline zm_box zm_first_cell(const zm_terrain *terrain, zm_box box) {
    int32_t size = 1 << terrain->shift;
    return (zm_box){box.x & -size, box.y & -size, zm_box_is_empty(box) ? 0 : size, size};
}

static inline zm_box zm_next_cell(zm_box cell, zm_box box) {
    cell.x += cell.w;
    if (cell.x >= box.x + box.w)
        cell = (zm_box){box.x & -cell.h, cell.y + cell.h,
                        cell.y + cell.h < box.y + box.h ? cell.h : 0, cell.h};
    return cell;
}

#define ZM_EACH_CELL(cell, terrain, box)                                                           \
    for (zm_box cell##_range = zm_box_intersection(box, (terrain)->extent),                        \
                cell = zm_first_cell(terrain, cell##_range);                                       \
         (cell).w; (cell) = zm_next_cell(cell, cell##_range))

// The bits of a cell's row or column that a range of pixels covers. It must cover some.
static inline uint64_t zm_cell_bits(int32_t start, int32_t end, int32_t cell_size) {
    return ~(uint64_t)0 >> (64 - zm_min(end, cell_size)) & ~(uint64_t)0 << zm_max(start, 0);
}

// How far a box can go, up to `distance`, before it enters a surface with one of the flags.
int32_t zm_terrain_sweep(const zm_terrain *terrain, zm_box box, zm_direction direction,
                         int32_t distance, uint32_t flags);

// The pixels of one surface in one cell.
typedef struct zm_piece {
    int32_t surface;
    uint32_t flags;
    zm_box cell;
    const uint64_t *rows; // Good only during the visit.
} zm_piece;

// Gets each piece that has one of the flags and a pixel in the box. Returns true to stop.
typedef bool zm_terrain_visitor(void *context, const zm_piece *piece);

// Returns whether the visitor stopped it.
bool zm_terrain_visit(const zm_terrain *terrain, zm_box box, uint32_t flags,
                      zm_terrain_visitor *visitor, void *context);

bool zm_terrain_overlap(const zm_terrain *terrain, zm_box box, uint32_t flags);

// Whether the leading side of a box is already through a ramp, so that it must not land on it.
bool zm_terrain_pierces(const zm_terrain *terrain, zm_box box, zm_direction direction,
                        uint32_t ramps);

void zm_terrain_free(zm_terrain *terrain);

#endif
