#include "level/art.h"

#include "level/geometry.h"

static bool has_image(const zm_level *level, zm_cell cell) {
    return cell && level->tiles.items[zm_cell_tile(cell)].image;
}

static bool shows_tile_in(const zm_level *level, const zm_map_layer *layer, zm_box cells) {
    for (int32_t y = cells.y; y < cells.y + cells.h; y++) {
        int32_t x = cells.x;
        for (const zm_map_run *run = zm_layer_run_from(layer, x, y);
             run && run->y == y && x < cells.x + cells.w; run = zm_layer_run_from(layer, x, y))
            for (x = zm_max(x, run->x); x < zm_min(cells.x + cells.w, run->x + run->count); x++)
                if (has_image(level, run->cells[x - run->x]))
                    return true;
    }
    return false;
}

bool zm_level_has_art(const zm_level *level) {
    ZM_EACH (const zm_map_layer, layer, level->layers) {
        if (!layer->visible)
            continue;
        if (layer->image || shows_tile_in(level, layer, layer->used))
            return true;
        ZM_EACH (const zm_map_object, object, layer->objects)
            if (object->visible && has_image(level, object->cell))
                return true;
    }
    return false;
}

zm_color zm_level_background(const zm_level *level, zm_color fallback) {
    if (level->background >> 24)
        return level->background;
    const zm_map_layer *bottom = level->layers.items;
    if (!bottom || !bottom->visible || !bottom->image || !bottom->repeats_x)
        return fallback;
    zm_color sky = zm_color_multiply(bottom->image->pixels[0], zm_layer_color(bottom));
    return sky >> 24 == 255 ? sky : fallback;
}

bool zm_layer_is_backdrop(const zm_level *level, const zm_map_layer *layer) {
    zm_box box = zm_layer_room(level, layer).box;
    int64_t cells = (int64_t)(box.w / layer->cell_size.x) * (box.h / layer->cell_size.y);
    return layer->tile_count > 0 && layer->tile_count * 10 >= cells * 9;
}

static bool keeps_pace(const zm_map_layer *layer) {
    return layer->visible && layer->parallax.x == 1 && layer->parallax.y == 1;
}

bool zm_object_has_art(const zm_level *level, const zm_map_layer *own,
                       const zm_map_object *object) {
    zm_box box = zm_object_box(own, object);
    zm_box middle = zm_box_grown((zm_box){box.x + box.w / 2, box.y + box.h / 2, 0, 0}, 1);
    zm_map_room room = zm_layer_room(level, own);
    for (int32_t i = room.first_layer; i < room.end_layer; i++) {
        const zm_map_layer *layer = &level->layers.items[i];
        // Rules know nothing of objects, so their tiles are there by chance. So is a backdrop
        // behind an entity, which is seldom traced over anything.
        if (!keeps_pace(layer) || layer->source >= 0 ||
            (object->key && zm_layer_is_backdrop(level, layer)))
            continue;
        // A tile larger than its cell reaches up and to the right.
        int32_t up = zm_max(0, layer->tile_reach - layer->cell_size.y);
        int32_t right = zm_max(0, layer->tile_reach - layer->cell_size.x);
        zm_box near = {middle.x - right, middle.y, middle.w + right, middle.h + up};
        if (shows_tile_in(level, layer, zm_layer_cells_in(layer, near)))
            return true;
    }
    return false;
}

// How many of a layer's tiles lie on the value.
static int64_t count_over(const zm_level *level, const zm_map_layer *art, const zm_map_layer *grid,
                          zm_cell value) {
    int64_t count = 0;
    ZM_EACH (const zm_map_run, run, art->runs) {
        for (int32_t i = 0; i < run->count; i++) {
            zm_box box = zm_layer_cell_box(art, (zm_point){run->x + i, run->y});
            count += has_image(level, run->cells[i]) &&
                     zm_layer_cell_at(grid, zm_box_center(box)) == value;
        }
    }
    ZM_EACH (const zm_map_object, object, art->objects)
        count += art->kind == ZM_LAYER_TILES && has_image(level, object->cell) &&
                 zm_layer_cell_at(grid, zm_box_center(zm_object_box(art, object))) == value;
    return count;
}

bool zm_value_has_art(const zm_level *level, int32_t index, zm_cell value) {
    const zm_map_layer *grid = &level->layers.items[index];
    zm_map_room room = zm_layer_room(level, grid);
    int64_t covered = 0; // In pixels, as the grids may differ.
    for (int32_t i = room.end_layer - 1; i >= room.first_layer; i--) {
        const zm_map_layer *layer = &level->layers.items[i];
        // What fills the room behind colours that hide it is a background, and not their picture.
        bool is_behind = i < index && grid->opacity == 1 && zm_layer_is_backdrop(level, layer);
        if (i == index || !keeps_pace(layer) || is_behind)
            continue;
        int64_t count = count_over(level, layer, grid, value);
        if (count > 0 && layer->source == index)
            return true;
        covered += layer->source < 0 ? count * layer->cell_size.x * layer->cell_size.y : 0;
    }
    int64_t count = 0;
    ZM_EACH (const zm_map_run, run, grid->runs)
        for (int32_t i = 0; i < run->count; i++)
            count += run->cells[i] == value;
    return covered * 2 > count * grid->cell_size.x * grid->cell_size.y;
}
