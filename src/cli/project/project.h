// The files that offer a game's classes in Tiled.
#ifndef ZM_CLI_PROJECT_H
#define ZM_CLI_PROJECT_H

#include <cjson/cJSON.h>

#include "sim/stage.h"

#define PROJECT_FILE "game.tiled-project"
#define OBJECT_TYPES_FILE "object-types.json"
#define PALETTE_FILE "markers.tsx"
#define PALETTE_PICTURE "markers.png"

// Writes them beside the folder's game.ini, with the project under the given file name. Nothing is
// written unless all that is there can be read.
bool update_project(const char *folder, const char *project_name, zm_report *report);

// The game's classes and enums, as a project's "propertyTypes" without their ids.
cJSON *describe_types(zm_arena *arena, const zm_stage *stage);

// These put described types into a project, and into Tiled 1.8's list of object types.
bool merge_project(cJSON *project, const cJSON *types, const char *path, zm_report *report);
bool merge_object_types(cJSON *list, const cJSON *types, const char *path, zm_report *report);

// It is made at its full size, so new classes never change how a map numbers its other tiles.
enum { PALETTE_COLUMNS = 16, PALETTE_TILES = 256 };

typedef struct palette {
    const char *text; // Of the tileset.
    zm_point tile_size;
    const char *classes[PALETTE_TILES]; // NULL for a free tile.
} palette;

// Reads the tileset if it exists, and gives a tile to each class that has none.
bool plan_palette(zm_arena *arena, palette *markers, const zm_stage *stage, const char *path,
                  zm_report *report);

// NULL if memory ran out.
zm_image *draw_palette(const palette *markers, const zm_stage *stage);

// Opaque, and always the same for a name.
zm_color class_color(const char *name);

#endif
