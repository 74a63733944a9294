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

static uint64_t bits_of_brush(zm_brush brush, zm_box cell, int32_t row) {
    zm_box box = brush.box;
    double height = (2 * (cell.y + row - box.y) + 1.0) / box.h - 1;
    int32_t inset =
        brush.round ? zm_round(box.w * (1 - sqrt(fmax(0, 1 - height * height))) / 2) : 0;
    return bits_of_box((zm_box){box.x + inset, box.y, box.w - 2 * inset, box.h}, cell, row);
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
    for (int32_t y = 0; y < cell.h; y++) {
        view->chosen[y] = view->others[y] = 0;
        if (!edited)
            view->edit.removed[y] = view->edit.added[y] = 0;
    }
    for (const zm_pattern *p = zm_terrain_pattern_at(terrain, corner); p->all_flags & ZM_REMOVABLE;
         p = zm_terrain_pattern(terrain, p->rest))
        for (int32_t y = 0; y < cell.h && (p->flags & ZM_REMOVABLE); y++)
            (p->flags & flags ? view->chosen : view->others)[y] |=
                zm_terrain_mask(terrain, p->mask)[y];
}

static int32_t keep_changes(zm_world *world, zm_box cell, const cell_view *view, int32_t pixels) {
    if (pixels == 0 || zm_edit_write(&world->terrain, (zm_point){cell.x, cell.y}, &view->edit))
        return pixels;
    zm_world_emit_at(world, "terrain_full", NULL, cell);
    return 0;
}

int32_t zm_world_carve(zm_world *world, zm_brush brush, uint32_t surfaces) {
    int32_t total = 0;
    ZM_EACH_CELL (cell, &world->terrain, brush.box) {
        cell_view view;
        open_cell(&world->terrain, cell, surfaces, &view);
        int32_t pixels = 0;
        for (int32_t y = 0; y < cell.h; y++) {
            // All of the brush is noted, so that art beyond a tile's collision shape goes with it.
            uint64_t bits = bits_of_brush(brush, cell, y) & (view.chosen[y] | ~view.others[y]);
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
    int32_t total = 0;
    ZM_EACH_CELL (cell, &world->terrain, world->terrain.fill_flags ? brush.box : (zm_box){0}) {
        cell_view view;
        open_cell(&world->terrain, cell, ZM_DIGGABLE, &view);
        zm_crowd bodies = zm_crowd_gather(world, cell, ZM_BODY);
        int32_t pixels = 0;
        for (int32_t y = 0; y < cell.h; y++) {
            uint64_t bits = bits_of_brush(brush, cell, y) & ~view.edit.added[y] &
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
