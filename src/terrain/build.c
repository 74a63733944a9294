#include "terrain/build.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"

enum {
    CHUNK_CELLS = ZM_CHUNK_SIDE * ZM_CHUNK_SIDE,
    MAX_CHUNKS = 1 << 26,       // In the extent, most of them empty.
    MAX_FILLED_CELLS = 1 << 27, // In the chunks that hold anything.
    MAX_SUMMARY = 1 << 26,
    SPARE_EDITS = 1 << 14, // Cells that can be added to, besides those that can be carved.
    MEMO_BITS = 12,
    NO_MASK = -1,
};

struct zm_stamp_part {
    zm_stencil stencil;
    uint32_t flags;
    uint32_t serial;        // Tells it from others in the memo.
    zm_direction direction; // That its one-way edge stops.
};

// An edge pixel row that counts only where no shape of its kind lies just before it.
typedef struct joined_edge {
    zm_span span;
    int32_t surface;
    uint32_t flags, kind;
    zm_direction direction;
} joined_edge;

typedef struct memo {
    uint32_t key[4];
    int32_t value;
} memo;

struct zm_terrain_builder {
    zm_terrain *terrain;
    zm_origin origin;
    zm_report *report;
    bool failed;
    uint32_t serials;
    zm_arena scratch;
    ZM_LIST(joined_edge) joined;
    // Tiles ask for the same few masks and patterns over and over.
    memo masks[1 << MEMO_BITS], patterns[1 << MEMO_BITS];
};

static bool is_sound(const zm_terrain_builder *b) {
    return !b->failed && !b->terrain->arena.failed && !b->scratch.failed;
}

// Returns true if the slot holds the key's value. If not, it is now the key's, for the caller to
// fill.
static bool recall(memo *table, const uint32_t key[4], memo **slot) {
    uint32_t mixed =
        (key[0] * 0x9e3779b1u + key[1] * 0x85ebca77u + key[2] * 0xc2b2ae3du + key[3]) * 0x27d4eb2fu;
    *slot = &table[mixed >> (32 - MEMO_BITS)];
    if (memcmp((*slot)->key, key, sizeof(*slot)->key) == 0)
        return true;
    memcpy((*slot)->key, key, sizeof(*slot)->key);
    return false;
}

static int32_t intern_mask(zm_terrain *terrain, const uint64_t *rows) {
    int32_t known = terrain->masks.count;
    int32_t number = zm_intern_add(&terrain->masks, &terrain->arena, rows);
    if (number == known) {
        int32_t size = 1 << terrain->shift;
        uint64_t *columns = (uint64_t *)zm_intern_record(&terrain->masks, number) + size;
        for (int32_t y = 0; y < size; y++)
            for (int32_t x = 0; x < size; x++)
                columns[x] |= (rows[y] >> x & 1) << y;
    }
    return zm_max(number, ZM_FULL_MASK);
}

static int32_t join_masks(zm_terrain *terrain, int32_t a, int32_t b) {
    uint64_t rows[64] = {0};
    for (int32_t y = 0; y < 1 << terrain->shift; y++)
        rows[y] = zm_terrain_mask(terrain, a)[y] | zm_terrain_mask(terrain, b)[y];
    return intern_mask(terrain, rows);
}

static int32_t intern_pattern(zm_terrain *terrain, zm_cell_pattern pattern) {
    const zm_cell_pattern *rest = zm_terrain_pattern(terrain, pattern.rest);
    pattern.all_flags = pattern.flags | rest->all_flags;
    pattern.full_flags = (pattern.mask == ZM_FULL_MASK ? pattern.flags : 0) | rest->full_flags;
    return zm_max(0, zm_intern_add(&terrain->patterns, &terrain->arena, &pattern));
}

// A surface that is near the top of the cell already gets its masks joined. Joining deeper ones
// would make a cell with very many surfaces slow to build, and is never needed for the answers.
static int32_t add_to_pattern(zm_terrain *terrain, int32_t number, zm_cell_pattern added,
                              int depth) {
    zm_cell_pattern top = *zm_terrain_pattern(terrain, number);
    if (top.surface == added.surface && top.flags == added.flags) {
        top.mask = join_masks(terrain, top.mask, added.mask);
        return intern_pattern(terrain, top);
    }
    if (number == 0 || depth == 0) {
        added.rest = number;
        return intern_pattern(terrain, added);
    }
    top.rest = add_to_pattern(terrain, top.rest, added, depth - 1);
    return intern_pattern(terrain, top);
}

static bool add_chunk(zm_terrain_builder *b, uint32_t *start) {
    zm_terrain *terrain = b->terrain;
    if (terrain->cell_count == terrain->cell_capacity) {
        uint32_t capacity = terrain->cell_capacity ? terrain->cell_capacity * 2 : 16 * CHUNK_CELLS;
        if (capacity > MAX_FILLED_CELLS)
            return ZM_FAIL(b->report, b->origin,
                           "the terrain is past the limit of %d cells of %d pixels",
                           MAX_FILLED_CELLS, 1 << terrain->shift);
        uint32_t *cells = realloc(terrain->cells, capacity * sizeof *cells);
        if (!cells)
            return zm_fail_memory(b->report);
        terrain->cells = cells;
        terrain->cell_capacity = capacity;
    }
    *start = terrain->cell_count;
    memset(terrain->cells + *start, 0, CHUNK_CELLS * sizeof *terrain->cells);
    terrain->cell_count += CHUNK_CELLS;
    return true;
}

static void add_to_cell(zm_terrain_builder *b, zm_point corner, zm_cell_pattern added) {
    zm_terrain *terrain = b->terrain;
    uint32_t column = (uint32_t)(corner.x - terrain->extent.x) >> terrain->shift;
    uint32_t row = (uint32_t)(corner.y - terrain->extent.y) >> terrain->shift;
    uint32_t *chunk = &terrain->chunks[row / ZM_CHUNK_SIDE * (uint32_t)terrain->chunks_across +
                                       column / ZM_CHUNK_SIDE];
    if (*chunk == 0 && (b->failed || !add_chunk(b, chunk))) {
        b->failed = true;
        return;
    }
    uint32_t *cell = &terrain->cells[zm_terrain_slot(terrain, column, row)];
    uint32_t key[4] = {added.flags, (uint32_t)added.surface, (uint32_t)added.mask, *cell};
    memo *slot;
    if (!recall(b->patterns, key, &slot))
        slot->value = add_to_pattern(terrain, (int32_t)*cell, added, 8);
    terrain->edit_capacity +=
        (added.flags & ZM_REMOVABLE) &&
        !(zm_terrain_pattern(terrain, (int32_t)*cell)->all_flags & ZM_REMOVABLE);
    *cell = (uint32_t)slot->value;
    const zm_cell_pattern *pattern = zm_terrain_pattern(terrain, slot->value);
    if (terrain->summary)
        *zm_terrain_summary(terrain, corner.x >> terrain->shift, corner.y >> terrain->shift) =
            (pattern->all_flags & (ZM_BLOCKING | ZM_RAMPS) ? ZM_CELL_BLOCKS : 0) |
            (pattern->full_flags & ZM_SOLID ? ZM_CELL_FULL : 0) |
            (pattern->all_flags & ZM_FOOTING ? ZM_CELL_FOOTING : 0);
}

// The stencil's pixels in a cell. `next` gets the first column after the cell that may have any.
static int32_t cut_mask(zm_terrain *terrain, const zm_stencil *stencil, zm_box cell,
                        int32_t *next) {
    uint64_t rows[64];
    uint64_t any = 0;
    int32_t end = cell.x + cell.w;
    *next = INT32_MAX / 2;
    for (int32_t y = 0; y < cell.h; y++) {
        rows[y] = 0;
        zm_span span = zm_stencil_span_from(stencil, cell.x, cell.y + y);
        while (span.start < end) {
            rows[y] |= zm_cell_bits(span.start - cell.x, span.end - cell.x, cell.w);
            if (span.end > end)
                break;
            span = zm_stencil_span_from(stencil, span.end, cell.y + y);
        }
        *next = zm_min(*next, zm_max(span.start, end));
        any |= rows[y];
    }
    return any ? intern_mask(terrain, rows) : NO_MASK;
}

static int32_t mask_of(zm_terrain_builder *b, const struct zm_stamp_part *part, zm_box cell,
                       int32_t *next) {
    uint32_t key[4] = {part->serial, 0, (uint32_t)cell.x, (uint32_t)cell.y};
    *next = cell.x + cell.w;
    if (part->stencil.spans.count == 0) {
        zm_box inside = zm_box_intersection(part->stencil.bounds, cell);
        if (inside.w == cell.w && inside.h == cell.h)
            return ZM_FULL_MASK;
        key[0] = 0;
        key[1] = (uint32_t)(inside.w << 8 | inside.h);
        key[2] = (uint32_t)(inside.x - cell.x);
        key[3] = (uint32_t)(inside.y - cell.y);
    }
    memo *slot;
    if (!recall(b->masks, key, &slot))
        slot->value = cut_mask(b->terrain, &part->stencil, cell, next);
    return slot->value;
}

static void lay_part(zm_terrain_builder *b, const struct zm_stamp_part *part, int32_t surface,
                     zm_point at) {
    int32_t size = 1 << b->terrain->shift;
    b->terrain->all_flags |= part->flags;
    zm_box area =
        zm_box_intersection(zm_box_offset(part->stencil.bounds, at.x, at.y), b->terrain->extent);
    for (int32_t y = area.y & -size; y < area.y + area.h && !zm_box_is_empty(area) && is_sound(b);
         y += size) {
        for (int32_t x = area.x & -size; x < area.x + area.w;) {
            int32_t next;
            int32_t mask = mask_of(b, part, (zm_box){x - at.x, y - at.y, size, size}, &next);
            if (mask != NO_MASK)
                add_to_cell(
                    b, (zm_point){x, y},
                    (zm_cell_pattern){.surface = surface, .flags = part->flags, .mask = mask});
            x = (next + at.x) & -size;
        }
    }
}

zm_imprint zm_terrain_stamp(zm_terrain_builder *b, zm_arena *arena, zm_stencil stencil,
                            int32_t surface, uint32_t flags) {
    zm_imprint stamp = {surface, flags & ~(uint32_t)ZM_ONE_WAY, {0}};
    if (stamp.flags & ~(uint32_t)(ZM_BARE | ZM_JOINED))
        (void)ZM_APPEND(arena, stamp.parts,
                        (struct zm_stamp_part){stencil, stamp.flags, ++b->serials, ZM_DOWN});
    for (zm_direction direction = ZM_RIGHT; direction <= ZM_UP; direction++) {
        zm_stencil edges[ZM_SLANT_COUNT] = {{.bounds = {0}}};
        if (flags & zm_stops(direction))
            zm_stencil_edges(arena, &stencil, direction, edges);
        for (zm_slant slant = ZM_LEVEL; slant < ZM_SLANT_COUNT; slant++) {
            // A shape with an area of its own is painted by that.
            uint32_t bare = stamp.flags == ZM_BARE ? ZM_BARE : 0;
            struct zm_stamp_part part = {edges[slant], zm_edge_flag(direction, slant) | bare,
                                         ++b->serials, direction};
            if (!zm_box_is_empty(part.stencil.bounds))
                (void)ZM_APPEND(arena, stamp.parts, part);
        }
    }
    b->scratch.failed |= arena->failed;
    return stamp;
}

static void defer_edge(zm_terrain_builder *b, const zm_imprint *stamp,
                       const struct zm_stamp_part *part, zm_point at) {
    zm_box bounds = part->stencil.bounds;
    for (int32_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        zm_span span = zm_stencil_span_from(&part->stencil, bounds.x, y);
        for (; span.start < span.end; span = zm_stencil_span_from(&part->stencil, span.end, y)) {
            joined_edge edge = {{y + at.y, span.start + at.x, span.end + at.x},
                                stamp->surface,
                                part->flags,
                                stamp->flags & ~(uint32_t)(ZM_BARE | ZM_JOINED | ZM_TOUCHABLE),
                                part->direction};
            (void)ZM_APPEND(&b->scratch, b->joined, edge);
        }
    }
}

void zm_terrain_lay(zm_terrain_builder *b, const zm_imprint *stamp, zm_point at) {
    ZM_EACH (const struct zm_stamp_part, part, stamp->parts) {
        if ((stamp->flags & ZM_JOINED) && part->flags != stamp->flags)
            defer_edge(b, stamp, part, at);
        else
            lay_part(b, part, stamp->surface, at);
    }
}

static void lay_joined_edge(zm_terrain_builder *b, const joined_edge *edge) {
    struct zm_stamp_part run = {
        {.bounds = {edge->span.start, edge->span.y, 0, 1}}, edge->flags, 0, ZM_DOWN};
    for (int32_t x = edge->span.start; x <= edge->span.end; x++) {
        zm_box before = zm_box_moved((zm_box){x, edge->span.y, 1, 1}, edge->direction, -1);
        if (x < edge->span.end && !zm_terrain_overlap(b->terrain, before, edge->kind)) {
            run.stencil.bounds.w++;
        } else {
            lay_part(b, &run, edge->surface, (zm_point){0, 0});
            run.stencil.bounds = (zm_box){x + 1, edge->span.y, 0, 1};
        }
    }
}

static bool set_up(zm_terrain_builder *b, zm_box extent, int32_t tile_size) {
    zm_terrain *terrain = b->terrain;
    terrain->edit_capacity = SPARE_EDITS;
    terrain->shift = 3;
    while (terrain->shift < 6 && 2 << terrain->shift <= tile_size)
        terrain->shift++;
    int32_t chunk = ZM_CHUNK_SIDE << terrain->shift;
    zm_point corner = {extent.x & -chunk, extent.y & -chunk};
    int32_t across = (extent.x + extent.w - corner.x) / chunk + 1;
    int32_t down = (extent.y + extent.h - corner.y) / chunk + 1;
    if ((int64_t)across * down > MAX_CHUNKS)
        return ZM_FAIL(b->report, b->origin,
                       "the map spans %dx%d pixels, past the limit on its area", extent.w,
                       extent.h);
    terrain->extent = (zm_box){corner.x, corner.y, across * chunk, down * chunk};
    terrain->chunks_across = across;
    terrain->chunks = ZM_NEW(&terrain->arena, uint32_t, across * down);

    terrain->cells_across = (ptrdiff_t)across * ZM_CHUNK_SIDE;
    if ((int64_t)across * down * CHUNK_CELLS <= MAX_SUMMARY) {
        // With room to read eight cells from the last.
        terrain->summary = ZM_NEW(&terrain->arena, uint8_t, across * down * CHUNK_CELLS + 8);
        terrain->summary_origin =
            -((corner.y >> terrain->shift) * terrain->cells_across + (corner.x >> terrain->shift));
    }

    size_t mask_size = sizeof(uint64_t) << terrain->shift;
    terrain->masks = (zm_intern){.key_size = mask_size, .record_size = 2 * mask_size};
    terrain->patterns =
        (zm_intern){.key_size = sizeof(zm_cell_pattern), .record_size = sizeof(zm_cell_pattern)};
    uint64_t full[64];
    for (int i = 0; i < 64; i++)
        full[i] = zm_cell_bits(0, 64, 1 << terrain->shift);
    intern_mask(terrain, full);
    zm_intern_add(&terrain->patterns, &terrain->arena, &(zm_cell_pattern){0});
    uint32_t empty_chunk;
    return (!terrain->arena.failed || zm_fail_memory(b->report)) && add_chunk(b, &empty_chunk);
}

zm_terrain_builder *zm_terrain_begin(zm_terrain *terrain, zm_box extent, int32_t tile_size,
                                     zm_origin origin, zm_report *report) {
    zm_terrain_builder *b = calloc(1, sizeof *b);
    if (!b) {
        zm_fail_memory(report);
        return NULL;
    }
    b->terrain = terrain;
    b->origin = origin;
    b->report = report;
    if (set_up(b, extent, tile_size))
        return b;
    free(b);
    return NULL;
}

bool zm_terrain_end(zm_terrain_builder *b) {
    ZM_EACH (const joined_edge, edge, b->joined)
        lay_joined_edge(b, edge);
    bool ok = !b->failed && (is_sound(b) || zm_fail_memory(b->report));
    zm_arena_free(&b->scratch);
    free(b);
    return ok;
}

void zm_terrain_free(zm_terrain *terrain) {
    free(terrain->cells);
    zm_arena_free(&terrain->arena);
}
