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
    return layer->tile_count * 10 >= (int64_t)level->cells.w * level->cells.h * 9;
}

bool zm_level_has_art_at(const zm_level *level, zm_box box) {
    zm_box middle = zm_box_grown((zm_box){box.x + box.w / 2, box.y + box.h / 2, 0, 0}, 1);
    ZM_EACH (const zm_map_layer, layer, level->layers) {
        if (!layer->visible || layer->parallax.x != 1 || layer->parallax.y != 1)
            continue;
        // A tile larger than its cell reaches up and to the right.
        int32_t up = zm_max(0, layer->tile_reach - level->cell_size.y);
        int32_t right = zm_max(0, layer->tile_reach - level->cell_size.x);
        zm_box near = {middle.x - right, middle.y, middle.w + right, middle.h + up};
        if (shows_tile_in(level, layer, zm_layer_cells_in(level, layer, near)))
            return true;
    }
    return false;
}
