// Shared by the parts of the Tiled reader. JSON is first put in the shape of TMX, so that what a
// map means is written once.
#ifndef ZM_FORMATS_TILED_H
#define ZM_FORMATS_TILED_H

#include "base/intern.h"
#include "formats/map.h"
#include "formats/tree.h"

// Where a tileset's tiles are in the map's list: those cut from its sheet, then the rest by id.
typedef struct zm_tiled_tileset {
    const char *name;
    int32_t first_tile, sheet_count, count;
} zm_tiled_tileset;

typedef struct zm_tiled_range {
    uint32_t first_gid;
    const zm_tiled_tileset *tileset;
} zm_tiled_range;

// A map and each template number their tiles in their own way.
typedef ZM_LIST(zm_tiled_range) zm_tiled_gids;

// After the first error `failed` is set, and the readers return harmless values until one looks.
typedef struct zm_tiled_reader {
    zm_level *map;
    zm_report *report;
    zm_arena scratch;
    zm_tiled_gids gids;
    zm_intern files; // What has been read from each, so that none is read twice.
    int64_t cell_count;
    int open_tilesets;
    bool failed;
} zm_tiled_reader;

bool zm_tiled_ok(const zm_tiled_reader *reader);

// Reports the first error only, and returns false.
bool zm_tiled_fail(zm_tiled_reader *reader, const zm_node *node, const char *format, ...)
    ZM_PRINTF(3);

// An attribute, which must be within its range. `node` may be NULL.
double zm_tiled_number(zm_tiled_reader *reader, const zm_node *node, const char *name,
                       double fallback, double min, double max);
int32_t zm_tiled_int(zm_tiled_reader *reader, const zm_node *node, const char *name,
                     int32_t fallback, int32_t min, int32_t max);
float zm_tiled_pixels(zm_tiled_reader *reader, const zm_node *node, const char *name);
bool zm_tiled_flag(zm_tiled_reader *reader, const zm_node *node, const char *name, bool fallback);
zm_color zm_tiled_color(zm_tiled_reader *reader, const zm_node *node, const char *name,
                        zm_color fallback);

// A copy that lives as long as the map. "" if it is absent.
const char *zm_tiled_string(zm_tiled_reader *reader, const zm_node *node, const char *name);

// `class`, or else `type`: Tiled has used both.
const char *zm_tiled_class(zm_tiled_reader *reader, const zm_node *node);

// Reads an XML or JSON file whose root must be `kind`: map, tileset or template.
const zm_node *zm_tiled_open(zm_tiled_reader *reader, const char *path, const char *kind);

typedef const void *zm_tiled_load(zm_tiled_reader *reader, const zm_node *naming, const char *path);

// Finds the file that an attribute names, and loads it unless that has been done. `variant` tells
// apart different uses of one file.
const void *zm_tiled_linked(zm_tiled_reader *reader, const zm_node *node, const char *attribute,
                            const char *what, uint64_t variant, zm_tiled_load *load);

const zm_node *zm_tiled_json_parse(zm_arena *arena, zm_bytes text, const char *path,
                                   zm_report *report);

// Adds the node's properties to a list.
void zm_tiled_properties(zm_tiled_reader *reader, const zm_node *node, zm_properties *properties);

// An <image>, with its colour key applied. NULL if the node is NULL or names none.
const zm_image *zm_tiled_image(zm_tiled_reader *reader, const zm_node *node);

// Reads every <tileset> of a map or template.
zm_tiled_gids zm_tiled_tilesets(zm_tiled_reader *reader, const zm_node *parent);

// The index of a tileset's tile in the map's list, or -1.
int32_t zm_tiled_tile(const zm_tiled_reader *reader, const zm_tiled_tileset *tileset, uint32_t id);

// `place` says where the id was found, for the message if no tileset has it.
zm_cell zm_tiled_cell(zm_tiled_reader *reader, zm_tiled_gids gids, uint32_t gid,
                      const zm_node *node, const zm_point *place);

// The decoded contents of a base64 <data>, uncompressed, in the scratch arena.
zm_bytes zm_tiled_base64(zm_tiled_reader *reader, const zm_node *node);

// Adds a map's layers to the reader's level, and gives the level that map's header.
bool zm_tiled_add_map(zm_tiled_reader *reader, const char *path);

// Frees the reader, and returns whether all went well.
bool zm_tiled_finish(zm_tiled_reader *reader);

void zm_tiled_cells(zm_tiled_reader *reader, const zm_node *node, zm_map_layer *layer);
zm_map_objects zm_tiled_objects(zm_tiled_reader *reader, const zm_node *group);

#endif
