// Tilesets, and the numbering of their tiles.
#include <stdlib.h>
#include <string.h>

#include "formats/tiled.h"

enum { GID_MASK = 0x0fffffff }; // The bit above it turns hexagonal tiles.

int32_t zm_tiled_tile(const zm_tiled_reader *reader, const zm_tiled_tileset *tileset, uint32_t id) {
    if (id < (uint32_t)tileset->sheet_count)
        return tileset->first_tile + (int32_t)id;
    const zm_map_tile *tiles = reader->map->tiles.items;
    int32_t low = tileset->first_tile + tileset->sheet_count;
    int32_t end = tileset->first_tile + tileset->count;
    for (int32_t high = end; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if ((uint32_t)tiles[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end && (uint32_t)tiles[low].id == id ? low : -1;
}

zm_cell zm_tiled_cell(zm_tiled_reader *reader, zm_tiled_gids gids, uint32_t gid,
                      const zm_node *node, const zm_point *place) {
    uint32_t number = gid & GID_MASK;
    if (number == 0)
        return 0;
    const zm_tiled_range *range = NULL;
    ZM_EACH (const zm_tiled_range, candidate, gids)
        if (candidate->first_gid <= number && (!range || candidate->first_gid >= range->first_gid))
            range = candidate;
    int32_t tile = range ? zm_tiled_tile(reader, range->tileset, number - range->first_gid) : -1;
    if (tile >= 0)
        return (gid & ~(uint32_t)ZM_CELL_TILE_MASK) | (uint32_t)(tile + 1);

    char where[64] = "";
    if (place)
        snprintf(where, sizeof where, " at cell %d,%d", place->x, place->y);
    if (range)
        zm_tiled_fail(reader, node,
                      "tile id %u%s is out of range: the tileset \"%s\" has %d tiles, "
                      "and no tile %u",
                      number, where, range->tileset->name, range->tileset->count,
                      number - range->first_gid);
    else
        zm_tiled_fail(reader, node, "tile id %u%s is out of range: no tileset has it", number,
                      where);
    return 0;
}

static zm_vec anchor_of(const char *alignment) {
    if (strcmp(alignment, "unspecified") == 0)
        return (zm_vec){0, 1};
    float x = strstr(alignment, "right") ? 1 : 0.5f;
    float y = strstr(alignment, "bottom") ? 1 : 0.5f;
    return (zm_vec){strstr(alignment, "left") ? 0 : x, strstr(alignment, "top") ? 0 : y};
}

static const zm_map_tileset *read_style(zm_tiled_reader *reader, const zm_node *node) {
    const zm_node *offset = zm_node_child(node, "tileoffset");
    zm_map_tileset style = {
        .offset.x = zm_tiled_int(reader, offset, "x", 0, -ZM_MAX_TILE_SIZE, ZM_MAX_TILE_SIZE),
        .offset.y = zm_tiled_int(reader, offset, "y", 0, -ZM_MAX_TILE_SIZE, ZM_MAX_TILE_SIZE),
        .anchor = anchor_of(zm_node_string(node, "objectalignment", "unspecified")),
        .fits_grid = strcmp(zm_node_string(node, "tilerendersize", ""), "grid") == 0,
        .keeps_aspect = strcmp(zm_node_string(node, "fillmode", ""), "preserve-aspect-fit") == 0,
    };
    return zm_arena_copy(&reader->map->arena, &style, sizeof style);
}

static bool reserve_tiles(zm_tiled_reader *reader, const zm_node *node, int64_t more) {
    zm_level *map = reader->map;
    if (map->tiles.count + more > ZM_MAX_TILES)
        return zm_tiled_fail(reader, node, "the tilesets are past the limit of %d tiles",
                             ZM_MAX_TILES);
    return zm_list_reserve(&map->arena, &map->tiles.items, map->tiles.count + (int32_t)more,
                           &map->tiles.capacity, sizeof(zm_map_tile));
}

// As in Tiled, the image decides how many tiles there are, whatever `tilecount` says.
static void cut_sheet(zm_tiled_reader *reader, const zm_node *node, zm_map_tile tile) {
    int32_t margin = zm_tiled_int(reader, node, "margin", 0, 0, ZM_MAX_COORDINATE);
    int32_t spacing = zm_tiled_int(reader, node, "spacing", 0, 0, ZM_MAX_COORDINATE);
    if (zm_box_is_empty(tile.source)) {
        zm_tiled_fail(reader, node, "the tileset needs a tilewidth and a tileheight above 0");
        return;
    }
    zm_point pitch = {tile.source.w + spacing, tile.source.h + spacing};
    int32_t columns = zm_max(0, (tile.image->width - margin + spacing) / pitch.x);
    int32_t rows = zm_max(0, (tile.image->height - margin + spacing) / pitch.y);
    if (!reserve_tiles(reader, node, (int64_t)columns * rows))
        return;
    for (tile.id = 0; tile.id < columns * rows; tile.id++) {
        tile.source.x = margin + tile.id % columns * pitch.x;
        tile.source.y = margin + tile.id / columns * pitch.y;
        reader->map->tiles.items[reader->map->tiles.count++] = tile;
    }
}

static int32_t id_of(zm_tiled_reader *reader, const zm_node *tile, const char *attribute) {
    return zm_tiled_int(reader, tile, attribute, 0, 0, GID_MASK);
}

static int compare_ids(const void *a, const void *b) {
    return ((const zm_map_tile *)a)->id - ((const zm_map_tile *)b)->id;
}

static void add_tiles(zm_tiled_reader *reader, const zm_node *node, zm_tiled_tileset *tileset) {
    zm_level *map = reader->map;
    zm_map_tile blank = {
        .tileset = read_style(reader, node),
        .image = zm_tiled_image(reader, zm_node_child(node, "image")),
        .source.w = zm_tiled_int(reader, node, "tilewidth", 0, 0, ZM_MAX_COORDINATE),
        .source.h = zm_tiled_int(reader, node, "tileheight", 0, 0, ZM_MAX_COORDINATE),
        .class_name = "",
        .origin = node->origin,
    };
    tileset->first_tile = map->tiles.count;
    if (blank.image)
        cut_sheet(reader, node, blank);
    tileset->sheet_count = map->tiles.count - tileset->first_tile;

    blank.image = NULL;
    ZM_EACH_CHILD (tile, node, "tile") {
        blank.id = id_of(reader, tile, "id");
        if (blank.id >= tileset->sheet_count && reserve_tiles(reader, tile, 1))
            map->tiles.items[map->tiles.count++] = blank;
    }
    tileset->count = map->tiles.count - tileset->first_tile;
    if (tileset->count > tileset->sheet_count)
        qsort(map->tiles.items + tileset->first_tile + tileset->sheet_count,
              (size_t)(tileset->count - tileset->sheet_count), sizeof blank, compare_ids);
}

static void read_own_image(zm_tiled_reader *reader, const zm_node *node, zm_map_tile *tile) {
    const zm_image *image = zm_tiled_image(reader, zm_node_child(node, "image"));
    if (!image)
        return;
    int32_t x = zm_tiled_int(reader, node, "x", 0, 0, image->width - 1);
    int32_t y = zm_tiled_int(reader, node, "y", 0, 0, image->height - 1);
    int32_t w = zm_tiled_int(reader, node, "width", 0, 0, ZM_MAX_COORDINATE);
    int32_t h = zm_tiled_int(reader, node, "height", 0, 0, ZM_MAX_COORDINATE);
    tile->image = image;
    tile->source = zm_box_intersection((zm_box){x, y, w ? w : image->width, h ? h : image->height},
                                       (zm_box){0, 0, image->width, image->height});
}

static void read_frames(zm_tiled_reader *reader, const zm_node *animation,
                        const zm_tiled_tileset *tileset, zm_map_tile *tile) {
    zm_map_frame frame = {0};
    ZM_EACH_CHILD (node, animation, "frame") {
        int32_t id = id_of(reader, node, "tileid");
        frame.tile = zm_tiled_tile(reader, tileset, (uint32_t)id);
        frame.end += zm_tiled_int(reader, node, "duration", 0, 0, INT32_MAX);
        if (frame.tile < 0)
            zm_tiled_fail(reader, node, "tile id %d in the animation of tile %d is out of range",
                          id, tile->id);
        (void)ZM_APPEND(&reader->map->arena, tile->frames, frame);
    }
}

// Points mark places on a tile, and cannot be collided with.
static zm_map_objects without_points(zm_map_objects shapes) {
    int32_t kept = 0;
    ZM_EACH (const zm_map_object, shape, shapes)
        if (shape->shape != ZM_SHAPE_POINT)
            shapes.items[kept++] = *shape;
    shapes.count = kept;
    return shapes;
}

static void read_tile(zm_tiled_reader *reader, const zm_node *node,
                      const zm_tiled_tileset *tileset) {
    // First, since a template among the shapes may add tiles and so move this one.
    zm_map_objects shapes =
        without_points(zm_tiled_objects(reader, zm_node_child(node, "objectgroup")));
    if (!zm_tiled_ok(reader))
        return;
    int32_t index = zm_tiled_tile(reader, tileset, (uint32_t)id_of(reader, node, "id"));
    zm_map_tile *tile = &reader->map->tiles.items[index];
    // Old JSON describes a tile in two places, so what this node leaves out stays as it is.
    const char *class_name = zm_tiled_class(reader, node);
    tile->class_name = *class_name ? class_name : tile->class_name;
    tile->shapes = shapes.count ? shapes : tile->shapes;
    tile->origin = node->origin;
    zm_tiled_properties(reader, node, &tile->properties);
    read_own_image(reader, node, tile);
    read_frames(reader, zm_node_child(node, "animation"), tileset, tile);
}

// Eight numbers; or, before Tiled 1.5, eight hexadecimal digits with the top side last.
static void read_wang_colors(const char *text, uint8_t colors[8]) {
    bool is_old = strncmp(text, "0x", 2) == 0;
    unsigned long digits = is_old ? strtoul(text, NULL, 16) : 0;
    for (int i = 0; i < 8; i++) {
        text += strspn(text, ", \t\r\n");
        char *end;
        colors[i] = (uint8_t)(is_old ? digits >> 4 * i & 15 : strtoul(text, &end, 10));
        text = is_old ? text : end;
    }
}

static void read_wang_set(zm_tiled_reader *reader, const zm_node *node,
                          const zm_tiled_tileset *tileset) {
    zm_map_wang_set *set = ZM_NEW(&reader->map->arena, zm_map_wang_set, 1);
    ZM_EACH_CHILD (member, node, "wangtile") {
        zm_map_wang_tile added = {
            zm_tiled_tile(reader, tileset, (uint32_t)id_of(reader, member, "tileid"))};
        read_wang_colors(zm_node_string(member, "wangid", zm_node_text(member)), added.colors);
        if (!set || added.tile < 0 || !ZM_APPEND(&reader->map->arena, *set, added))
            continue;
        zm_map_tile *tile = &reader->map->tiles.items[added.tile];
        if (!tile->wang_set) {
            tile->wang_set = set;
            tile->wang_index = set->count - 1;
        }
    }
}

static const zm_tiled_tileset *read_tileset(zm_tiled_reader *reader, const zm_node *node) {
    zm_tiled_tileset *tileset = node ? ZM_NEW(&reader->scratch, zm_tiled_tileset, 1) : NULL;
    if (!tileset)
        return NULL;
    tileset->name = zm_node_string(node, "name", "");
    if (++reader->open_tilesets > 8)
        zm_tiled_fail(reader, node, "the tileset includes itself, through a template");
    add_tiles(reader, node, tileset);
    ZM_EACH_CHILD (tile, node, "tile")
        read_tile(reader, tile, tileset);
    ZM_EACH_CHILD (set, zm_node_child(node, "wangsets"), "wangset")
        read_wang_set(reader, set, tileset);
    reader->open_tilesets--;
    return zm_tiled_ok(reader) ? tileset : NULL;
}

static const void *load_tileset(zm_tiled_reader *reader, const zm_node *naming, const char *path) {
    (void)naming;
    return read_tileset(reader, zm_tiled_open(reader, path, "tileset"));
}

zm_tiled_gids zm_tiled_tilesets(zm_tiled_reader *reader, const zm_node *parent) {
    zm_tiled_gids gids = {0};
    ZM_EACH_CHILD (node, parent, "tileset") {
        zm_tiled_range range = {
            (uint32_t)zm_tiled_int(reader, node, "firstgid", 1, 1, GID_MASK),
            zm_node_attribute(node, "source")
                ? zm_tiled_linked(reader, node, "source", "tileset", 0, load_tileset)
                : read_tileset(reader, node),
        };
        if (!range.tileset || !ZM_APPEND(&reader->scratch, gids, range))
            break;
    }
    return gids;
}
