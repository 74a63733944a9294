// The map's own art, where terrain has been taken out of it.
#include "terrain/edits.h"
#include "view/view.h"

// The part of a quad's source that a part of its box shows, along one axis.
static void crop(int32_t *start, int32_t *length, int32_t from, int32_t count, int32_t whole,
                 bool flipped) {
    from = flipped ? whole - from - count : from;
    int32_t first = (int32_t)((int64_t)from * *length / whole);
    *length = zm_max(1, (int32_t)((int64_t)(from + count) * *length / whole) - first);
    *start += first;
}

static void draw_part(const zm_shot *shot, zm_quad quad, zm_box whole, zm_box part) {
    bool turned = quad.flips & ZM_FLIP_DIAGONAL;
    zm_box *source = &quad.source;
    if (zm_box_is_empty(part))
        return;
    crop(turned ? &source->y : &source->x, turned ? &source->h : &source->w, part.x - whole.x,
         part.w, whole.w, quad.flips & ZM_FLIP_X);
    crop(turned ? &source->x : &source->y, turned ? &source->w : &source->h, part.y - whole.y,
         part.h, whole.h, quad.flips & ZM_FLIP_Y);
    quad.x += (float)(part.x - whole.x);
    quad.y += (float)(part.y - whole.y);
    quad.w = (float)part.w;
    quad.h = (float)part.h;
    zm_draw(shot->list, quad);
}

static void draw_cell(const zm_shot *shot, zm_quad quad, zm_box whole, zm_box cell) {
    zm_edit edit;
    if (!zm_edit_read(&shot->view->world->terrain, (zm_point){cell.x, cell.y}, &edit)) {
        draw_part(shot, quad, whole, zm_box_intersection(cell, whole));
        return;
    }
    for (int32_t y = 0, rows = 1; y < cell.h; y += rows) {
        for (rows = 1; y + rows < cell.h && edit.removed[y + rows] == edit.removed[y];)
            rows++;
        for (int32_t start = 0, end = 0; start < cell.w; start = ++end) {
            while (end < cell.w && !(edit.removed[y] >> end & 1))
                end++;
            draw_part(shot, quad, whole,
                      zm_box_intersection((zm_box){cell.x + start, cell.y + y, end - start, rows},
                                          whole));
        }
    }
}

void zm_shot_carved(const zm_shot *shot, zm_quad quad) {
    const zm_terrain *terrain = &shot->view->world->terrain;
    zm_box whole = {zm_round(quad.x - zm_shot_snap(shot, -shot->camera.x)),
                    zm_round(quad.y - zm_shot_snap(shot, -shot->camera.y)), zm_round(quad.w),
                    zm_round(quad.h)};
    zm_box seen = zm_box_intersection(whole, zm_shot_box(shot, shot->camera));
    if (!zm_edits_reach(terrain, seen)) {
        zm_draw(shot->list, quad);
    } else if (quad.rotation != 0) {
        // A turned picture cannot be cut into upright parts, so it lasts as long as its middle
        // does.
        if (zm_terrain_overlap(terrain, zm_box_of_pixel(zm_box_center(whole)), ZM_REMOVABLE))
            zm_draw(shot->list, quad);
    } else {
        ZM_EACH_CELL (cell, terrain, seen)
            draw_cell(shot, quad, whole, cell);
    }
}

static bool is_gone(const zm_view *view, int32_t index, zm_point at) {
    const zm_level *level = view->level;
    const zm_map_layer *layer = &level->layers.items[index];
    zm_box box = zm_layer_cell_box(layer, at);
    zm_cell cell = zm_layer_cell_at(layer, zm_box_center(box));
    return cell &&
           zm_is_removable(view->stage, zm_class_of_cell(&view->stage->classes, level, index,
                                                         zm_cell_tile(cell))) &&
           !zm_terrain_overlap(&view->world->terrain, box, ZM_REMOVABLE);
}

// Sides count for more than corners. A side that is laid open should have no colour, or failing
// that another one.
static int mismatch(const uint8_t *had, const uint8_t *tried, unsigned opened) {
    int cost = 0;
    for (int i = 0; i < 8; i++) {
        int wrong = tried[i] != had[i] ? 2 : 0;
        if (opened >> i & 1)
            wrong = tried[i] == 0 ? 0 : 1 + (tried[i] == had[i]);
        cost += wrong * (i % 2 ? 1 : 4);
    }
    return cost;
}

zm_cell zm_view_retile(const zm_view *view, int32_t layer, zm_point at, zm_cell cell) {
    static const zm_point around[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    const zm_map_tile *tile = &view->level->tiles.items[zm_cell_tile(cell)];
    if (!tile->wang_set || zm_cell_flips(cell))
        return cell;
    unsigned opened = 0;
    // A side takes the corners at its ends with it.
    for (int i = 0; i < 8; i++)
        if (is_gone(view, layer, (zm_point){at.x + around[i].x, at.y + around[i].y}))
            opened |= 1u << i | (i % 2 ? 0 : 1u << (i + 1) | 1u << (i + 7) % 8);
    const zm_map_wang_tile *had = &tile->wang_set->items[tile->wang_index];
    const zm_map_wang_tile *best = had;
    ZM_EACH (const zm_map_wang_tile, tried, *tile->wang_set)
        if (opened && mismatch(had->colors, tried->colors, opened) <
                          mismatch(had->colors, best->colors, opened))
            best = tried;
    return (zm_cell)best->tile + 1;
}
