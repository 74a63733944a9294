// A level: what a map file says, whichever editor made it. It knows nothing of game rules; a
// stage (stage.h) gives its things their meaning.
#ifndef ZENMAI_LEVEL_H
#define ZENMAI_LEVEL_H

#include "zenmai/maths.h"
#include "zenmai/report.h"

typedef struct zm_level zm_level;

typedef enum zm_property_type {
    ZM_PROPERTY_STRING,
    ZM_PROPERTY_INT,
    ZM_PROPERTY_FLOAT,
    ZM_PROPERTY_BOOL,
    ZM_PROPERTY_COLOR,
    ZM_PROPERTY_FILE,
    ZM_PROPERTY_OBJECT, // An object's id, or an LDtk entity's iid.
} zm_property_type;

// A member of a class property is named "outer.member", and an item of a list "outer.0".
typedef struct zm_property {
    const char *name;
    zm_property_type type;
    const char *text; // The value, whatever its type.
    zm_origin origin;
} zm_property;

// Reads a Tiled map, TMX or JSON, with its tilesets, templates and images. An LDtk project or a
// Tiled .world becomes one level of many rooms; "world.ldtk#Cave" is the room Cave alone.
zm_level *zm_level_load(const char *path, zm_report *report);

// The same, for play to start in the room of this name, which is also the one that a picture of the
// map shows. NULL is the first room that has a player start.
zm_level *zm_level_load_at(const char *path, const char *room, zm_report *report);

// Whether a path names a file of several rooms, and not just one of them.
bool zm_level_file_has_rooms(const char *path);

// A level as a plain array.
typedef struct zm_grid {
    int32_t width, height; // In cells.
    int32_t cell_size;     // In pixels.
    const uint8_t *cells;  // Row by row, top first.
    // The class of each cell value, such as "solid" or "player". NULL is an empty cell.
    const char *classes[256];
} zm_grid;

// Copies what it needs from the grid.
zm_level *zm_level_from_grid(const zm_grid *grid, zm_report *report);

typedef enum zm_shape {
    ZM_SHAPE_RECTANGLE,
    ZM_SHAPE_POINT,
    ZM_SHAPE_ELLIPSE,
    ZM_SHAPE_CAPSULE,
    ZM_SHAPE_POLYGON,
    ZM_SHAPE_POLYLINE,
} zm_shape;

// An object, as it would be drawn in the editor.
typedef struct zm_object_def {
    const char *class_name, *name; // Either may be NULL.
    zm_shape shape;
    float x, y, width, height;
    const zm_vec *points; // For a polygon or polyline, relative to (x, y).
    int point_count;
    const char *const *properties; // Names and values in turn, then NULL. May be NULL.
} zm_object_def;

// Copies an object into the level. Add them all before making a stage from it.
bool zm_level_add_object(zm_level *level, const zm_object_def *def, zm_report *report);

// One of the map's own properties, by its exact name, or NULL. It lives as long as the level.
const zm_property *zm_level_property(const zm_level *level, const char *name);

void zm_level_destroy(zm_level *level);

#endif
