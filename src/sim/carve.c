// Changing terrain during play.
#include <math.h>
#include <string.h>

#include "sim/world.h"
#include "terrain/edits.h"
#include "zenmai/terrain.h"

static uint64_t bits_of_box(zm_box box, zm_box cell, int32_t row) {
    zm_box part = zm_box_intersection(box, (zm_box){cell.x, cell.y + row, cell.w, 1});
    return zm_box_is_empty(part) ? 0
                                 : zm_cell_bits(part.x - cell.x, part.x + part.w - cell.x, cell.w);
}

// A brush's pixels in a row of cells, worked out once for all of them.
typedef struct band {
    int32_t y;
    int32_t first, end; // The rows that it reaches.
    int32_t insets[64];
} band;

static void reach_band(band *b, zm_brush brush, zm_box cell) {
    zm_box box = brush.box;
    if (b->end > 0 && b->y == cell.y)
        return;
    b->y = cell.y;
    b->first = zm_max(0, box.y - cell.y);
    b->end = zm_min(cell.h, box.y + box.h - cell.y);
    for (int32_t row = b->first; row < b->end; row++) {
        double height = (2 * (cell.y + row - box.y) + 1.0) / box.h - 1;
        b->insets[row] =
            brush.round ? (int32_t)(box.w * (1 - sqrt(1 - height * height)) / 2 + 0.5) : 0;
    }
}

static uint64_t bits_of_brush(zm_brush brush, const band *b, zm_box cell, int32_t row) {
    int32_t start = brush.box.x - cell.x + b->insets[row];
    int32_t end = start + brush.box.w - 2 * b->insets[row];
    return end > 0 && start < cell.w ? zm_cell_bits(start, end, cell.w) : 0;
}

// A cell's changes, and the pixels that the map gave it.
typedef struct cell_view {
    zm_edit edit;
    uint64_t chosen[64]; // Those with the flags that were asked about.
    uint64_t others[64]; // Those of the other removable kind.
} cell_view;

static void open_cell(const zm_terrain *terrain, zm_box cell, uint32_t flags, cell_view *view) {
    zm_point corner = {cell.x, cell.y};
    bool edited = zm_edit_read(terrain, corner, &view->edit);
    size_t size = (size_t)cell.h * sizeof(uint64_t);
    memset(view->chosen, 0, size);
    memset(view->others, 0, size);
    if (!edited) {
        memset(view->edit.removed, 0, size);
        memset(view->edit.added, 0, size);
    }
    for (const zm_cell_pattern *p = zm_terrain_pattern_at(terrain, corner);
         p->all_flags & ZM_REMOVABLE; p = zm_terrain_pattern(terrain, p->rest)) {
        uint64_t *rows = p->flags & flags ? view->chosen : view->others;
        const uint64_t *mask = zm_terrain_mask(terrain, p->mask);
        for (int32_t y = p->flags & ZM_REMOVABLE ? 0 : cell.h; y < cell.h; y++)
            rows[y] |= mask[y];
    }
}

static int32_t keep_changes(zm_world *world, zm_box cell, const cell_view *view, int32_t pixels) {
    if (pixels == 0 || zm_edit_write(&world->terrain, (zm_point){cell.x, cell.y}, &view->edit))
        return pixels;
    zm_world_emit_at(world, "terrain_full", NULL, cell);
    return 0;
}

int32_t zm_world_carve(zm_world *world, zm_brush brush, uint32_t surfaces) {
    int32_t total = 0;
    band b = {0};
    ZM_EACH_CELL (cell, &world->terrain, brush.box) {
        cell_view view;
        open_cell(&world->terrain, cell, surfaces, &view);
        int32_t pixels = 0;
        reach_band(&b, brush, cell);
        for (int32_t y = b.first; y < b.end; y++) {
            // All of the brush is noted, so that art beyond a tile's collision shape goes with it.
            uint64_t bits = bits_of_brush(brush, &b, cell, y) & (view.chosen[y] | ~view.others[y]);
            uint64_t added = surfaces & ZM_DIGGABLE ? view.edit.added[y] & bits : 0;
            pixels += __builtin_popcountll((bits & view.chosen[y] & ~view.edit.removed[y]) | added);
            view.edit.removed[y] |= bits;
            view.edit.added[y] &= ~added;
        }
        total += keep_changes(world, cell, &view, pixels);
    }
    return total;
}

int32_t zm_world_fill(zm_world *world, zm_brush brush) {
    world->state->has_filled = true;
    int32_t total = 0;
    band b = {0};
    ZM_EACH_CELL (cell, &world->terrain, world->terrain.fill_flags ? brush.box : (zm_box){0}) {
        cell_view view;
        open_cell(&world->terrain, cell, ZM_DIGGABLE, &view);
        zm_crowd bodies = zm_crowd_gather(world, cell, ZM_BODY);
        int32_t pixels = 0;
        reach_band(&b, brush, cell);
        for (int32_t y = b.first; y < b.end; y++) {
            uint64_t bits = bits_of_brush(brush, &b, cell, y) & ~view.edit.added[y] &
                            ~(view.chosen[y] & ~view.edit.removed[y]);
            ZM_EACH (zm_entity *, body, bodies)
                bits &= ~bits_of_box((*body)->box, cell, y);
            pixels += __builtin_popcountll(bits);
            // Where the map had ground, that comes back, and its art with it.
            view.edit.removed[y] &= ~(bits & view.chosen[y]);
            view.edit.added[y] |= bits & ~view.chosen[y];
        }
        zm_crowd_release(world, bodies);
        total += keep_changes(world, cell, &view, pixels);
    }
    return total;
}

static void crush_if_buried(zm_world *world, zm_entity *body, void *context) {
    (void)context;
    if (zm_terrain_overlap(&world->terrain, body->box, ZM_SOLID))
        zm_body_crush(world, body);
}

void zm_world_mend(zm_world *world, zm_box box) {
    ZM_EACH_CELL (cell, &world->terrain, box) {
        zm_edit edit;
        if (!zm_edit_read(&world->terrain, (zm_point){cell.x, cell.y}, &edit))
            continue;
        for (int32_t y = 0; y < cell.h; y++) {
            edit.removed[y] &= ~bits_of_box(box, cell, y);
            edit.added[y] &= ~bits_of_box(box, cell, y);
        }
        zm_edit_write(&world->terrain, (zm_point){cell.x, cell.y}, &edit);
    }
    zm_world_each(world, box, ZM_BODY, crush_if_buried, NULL);
}

typedef struct struck {
    zm_box box;
    int32_t surface;
    zm_point pixel;
} struck;

static bool note_pixel(void *context, const zm_piece *piece) {
    struck *s = context;
    for (int32_t y = 0; y < piece->cell.h; y++) {
        uint64_t bits = piece->rows[y] & bits_of_box(s->box, piece->cell, y);
        if (bits)
            *s = (struck){
                s->box, piece->surface, {piece->cell.x + __builtin_ctzll(bits), piece->cell.y + y}};
    }
    return true;
}

int32_t zm_world_break(zm_world *world, zm_box box) {
    int32_t count = 0;
    for (struck s = {box}; zm_terrain_visit(&world->terrain, box, ZM_BREAKABLE, note_pixel, &s);
         count++) {
        const zm_material *material = zm_stage_material(world->stage, s.surface);
        zm_box block = material->block;
        block.x += zm_divide_down(s.pixel.x - block.x, block.w) * block.w;
        block.y += zm_divide_down(s.pixel.y - block.y, block.h) * block.h;
        if (zm_world_carve(world, (zm_brush){block}, ZM_BREAKABLE) == 0)
            break;
        zm_world_emit_at(world, "break", zm_stage_type_of(world->stage, material->kind), block);
    }
    return count;
}
