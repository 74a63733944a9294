// A tile layer's data, in each of its encodings.
#include <b64/cdecode.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "formats/tiled.h"

zm_bytes zm_tiled_base64(zm_tiled_reader *reader, const zm_node *node) {
    zm_bytes bytes = {ZM_NEW(&reader->scratch, char, node->text.count / 4 * 3 + 4), 0};
    if (bytes.data) {
        base64_decodestate state;
        base64_init_decodestate(&state);
        bytes.size =
            (size_t)base64_decode_block(zm_node_text(node), node->text.count, bytes.data, &state);
    }
    return bytes;
}

static const size_t damaged = SIZE_MAX;

// These return how many bytes the data held, or `damaged`.
static size_t inflate_into(void *out, size_t size, zm_bytes packed, bool gzip) {
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    size_t found = 0;
    bool ok = inflater && (gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
                              inflater, packed.data, packed.size, out, size, &found) == 0;
    libdeflate_free_decompressor(inflater);
    return ok ? found : damaged;
}

static size_t unpack_into(void *out, size_t size, zm_bytes packed, const char *compression) {
    if (!*compression) {
        memcpy(out, packed.data, packed.size < size ? packed.size : size);
        return packed.size;
    }
    if (strcmp(compression, "zstd") != 0)
        return inflate_into(out, size, packed, strcmp(compression, "gzip") == 0);
    size_t found = ZSTD_decompress(out, size, packed.data, packed.size);
    return ZSTD_isError(found) ? damaged : found;
}

// The decoders return how many cells the data held, and store no more than `count`.
static size_t decode_base64(zm_tiled_reader *reader, const zm_node *node, const char *compression,
                            uint32_t *gids, size_t count) {
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0 &&
        strcmp(compression, "zstd") != 0)
        return zm_tiled_fail(reader, node, "unknown compression \"%s\": use zlib, gzip or zstd",
                             compression);
    zm_bytes packed = zm_tiled_base64(reader, node);
    // Every target is little-endian, as the data is.
    size_t size = packed.data ? unpack_into(gids, count * 4, packed, compression) : 0;
    if (size == damaged)
        return zm_tiled_fail(reader, node,
                             "the layer's %s data is damaged, cut off, or too long "
                             "for the layer",
                             compression);
    return size / 4;
}

static size_t decode_csv(zm_tiled_reader *reader, const zm_node *node, uint32_t *gids,
                         size_t count) {
    size_t found = 0;
    const char *text = zm_node_text(node);
    for (const char *at = text; *at;) {
        if (*at == ',' || (unsigned char)*at <= ' ') {
            at++;
            continue;
        }
        const char *start = at;
        uint64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++)
            gid = gid * 10 + (uint64_t)(*at - '0');
        if (at == start || gid > UINT32_MAX) {
            zm_node place = *node;
            place.origin.line += zm_line_at(text, (size_t)(start - text)) - 1;
            return zm_tiled_fail(reader, &place,
                                 "the layer's data has \"%.*s\", which is not a tile id",
                                 (int)strcspn(start, ",\r\n"), start);
        }
        if (found < count)
            gids[found] = (uint32_t)gid;
        found++;
    }
    return found;
}

static size_t decode_elements(zm_tiled_reader *reader, const zm_node *node, uint32_t *gids,
                              size_t count) {
    size_t found = 0;
    ZM_EACH_CHILD (tile, node, "tile") {
        if (found < count)
            gids[found] = (uint32_t)zm_tiled_number(reader, tile, "gid", 0, 0, UINT32_MAX);
        found++;
    }
    return found;
}

// `node` is the <data> itself or one of its chunks.
static size_t decode(zm_tiled_reader *reader, const zm_node *data, const zm_node *node,
                     uint32_t *gids, size_t count) {
    const char *encoding = zm_node_string(data, "encoding", "");
    if (strcmp(encoding, "csv") == 0)
        return decode_csv(reader, node, gids, count);
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(reader, node, zm_node_string(data, "compression", ""), gids, count);
    if (*encoding)
        return zm_tiled_fail(reader, data, "unknown encoding \"%s\": use csv or base64", encoding);
    return decode_elements(reader, node, gids, count);
}

static int32_t reach_of(const zm_map_tile *tile) {
    zm_point offset = tile->tileset->offset;
    return zm_max(tile->source.w, tile->source.h) + zm_max(abs(offset.x), abs(offset.y));
}

static void resolve_gids(zm_tiled_reader *reader, const zm_node *node, zm_map_layer *layer,
                         zm_box area, uint32_t *cells) {
    struct {
        uint32_t gid;
        zm_cell cell;
    } recent[256] = {{0}};
    for (int32_t i = 0; i < area.w * area.h; i++) {
        uint32_t gid = cells[i];
        if (gid == 0)
            continue;
        size_t slot = gid % 256;
        if (recent[slot].gid != gid) {
            zm_point place = {area.x + i % area.w, area.y + i / area.w};
            zm_cell cell = zm_tiled_cell(reader, reader->gids, gid, node, &place);
            if (reader->failed)
                return;
            if (cell)
                layer->tile_reach = zm_max(layer->tile_reach,
                                           reach_of(&reader->map->tiles.items[zm_cell_tile(cell)]));
            recent[slot].gid = gid;
            recent[slot].cell = cell;
        }
        cells[i] = recent[slot].cell;
    }
}

static void read_block(zm_tiled_reader *reader, const zm_node *data, const zm_node *node,
                       zm_map_layer *layer, zm_box area) {
    int64_t count = (int64_t)area.w * area.h;
    reader->cell_count += count;
    if (reader->cell_count > ZM_MAX_CELLS)
        zm_tiled_fail(reader, node, "the layers are past the limit of %d cells", ZM_MAX_CELLS);
    uint32_t *cells = zm_tiled_ok(reader) ? ZM_NEW(&reader->map->arena, uint32_t, count) : NULL;
    if (!cells)
        return;
    size_t found = decode(reader, data, node, cells, (size_t)count);
    if (found != (size_t)count)
        zm_tiled_fail(reader, node, "the layer \"%s\" has %zu cells of data, but %dx%d needs %lld",
                      layer->name, found, area.w, area.h, (long long)count);
    resolve_gids(reader, node, layer, area, cells);
    if (zm_tiled_ok(reader))
        zm_map_add_cells(reader->map, layer, area, cells);
}

static zm_box read_area(zm_tiled_reader *reader, const zm_node *node, zm_box fallback) {
    zm_point limit = {ZM_MAX_COORDINATE / reader->map->cell_size.x,
                      ZM_MAX_COORDINATE / reader->map->cell_size.y};
    zm_box area;
    area.x = zm_tiled_int(reader, node, "x", 0, -limit.x, limit.x);
    area.y = zm_tiled_int(reader, node, "y", 0, -limit.y, limit.y);
    area.w = zm_tiled_int(reader, node, "width", fallback.w, 0, limit.x);
    area.h = zm_tiled_int(reader, node, "height", fallback.h, 0, limit.y);
    return area;
}

static int compare_runs(const void *a, const void *b) {
    const zm_map_run *left = a;
    const zm_map_run *right = b;
    return left->y != right->y ? left->y - right->y : left->x - right->x;
}

void zm_tiled_cells(zm_tiled_reader *reader, const zm_node *node, zm_map_layer *layer) {
    const zm_node *data = zm_node_child(node, "data");
    if (!data)
        return;
    ZM_EACH_CHILD (chunk, data, "chunk")
        read_block(reader, data, chunk, layer, read_area(reader, chunk, (zm_box){0}));
    const char *text = zm_node_text(data);
    bool has_cells = zm_node_child(data, "tile") || text[strspn(text, " \t\r\n")];
    if (layer->runs.items)
        qsort(layer->runs.items, (size_t)layer->runs.count, sizeof(zm_map_run), compare_runs);
    else if (has_cells || (!reader->map->infinite && !zm_node_child(data, "chunk")))
        read_block(reader, data, data, layer, read_area(reader, node, reader->map->cells));
}
