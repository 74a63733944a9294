// Shared by the parts of the LDtk reader.
#ifndef ZM_FORMATS_LDTK_H
#define ZM_FORMATS_LDTK_H

#include "base/intern.h"
#include "formats/json.h"
#include "formats/map.h"

// What the reader's one table holds. Each is keyed by a uid and a second number.
typedef enum zm_ldtk_topic {
    ZM_LDTK_LAYER,
    ZM_LDTK_ENTITY,
    ZM_LDTK_TILESET,
    ZM_LDTK_VALUE, // Of an IntGrid: by its layer and itself.
    ZM_LDTK_GROUP, // Of such values.
    ZM_LDTK_TAGS,  // By tileset and tile.
    ZM_LDTK_GRID,  // An IntGrid in a room: by its definition and the room.
} zm_ldtk_topic;

typedef struct zm_ldtk_entry {
    int32_t key[4];
    const cJSON *json;
    zm_names tags;
    int32_t index; // Of a value's tile or a grid's layer, plus one.
} zm_ldtk_entry;

typedef struct zm_ldtk_reader {
    zm_level *map;
    zm_json_reader *project;
    zm_json_reader *json;   // Of the file that holds the current level.
    const char *to_project; // From that file's folder to the project's.
    const cJSON *root;
    zm_arena scratch;
    zm_intern entries, tiles, images;
    int64_t cell_count, painted_pixels;
    int32_t last_id;
} zm_ldtk_reader;

bool zm_ldtk_ok(const zm_ldtk_reader *reader);

// An entry, which is good until another is added. NULL if there is none, or memory ran out.
zm_ldtk_entry *zm_ldtk_add(zm_ldtk_reader *reader, zm_ldtk_topic topic, int32_t uid, int32_t part);
zm_ldtk_entry *zm_ldtk_find(const zm_ldtk_reader *reader, zm_ldtk_topic topic, int32_t uid,
                            int32_t part);

// Indexes the project's "defs".
void zm_ldtk_definitions(zm_ldtk_reader *reader);

// The definition whose uid is an object's member, or NULL.
const cJSON *zm_ldtk_definition(zm_ldtk_reader *reader, zm_ldtk_topic topic, const cJSON *object,
                                const char *key);

// -1 if it is absent.
int32_t zm_ldtk_uid(zm_json_reader *json, const cJSON *object, const char *key);
int32_t zm_ldtk_pixels(zm_json_reader *json, const cJSON *object, const char *key, double fallback);
zm_color zm_ldtk_color(const cJSON *object, const char *key, zm_color fallback);

// A copy that lives as long as the map. "" if it is absent.
const char *zm_ldtk_string(zm_ldtk_reader *reader, const cJSON *object, const char *key);

// Loads an image once, from a path that is relative to the project.
const zm_image *zm_ldtk_image(zm_ldtk_reader *reader, const char *named, zm_origin origin);

// Adds a tile to the map. 0 on failure.
zm_cell zm_ldtk_add_tile(zm_ldtk_reader *reader, zm_map_tile tile);

// A part of a tileset, which `user` names. It has no image if the tileset is LDtk's own icons.
zm_cell zm_ldtk_tile(zm_ldtk_reader *reader, const cJSON *user, int32_t tileset, zm_box source);

// Adds a visible object that shows `cell`, if that is not 0. It moves when the next is added.
zm_map_object *zm_ldtk_add_object(zm_ldtk_reader *reader, zm_map_layer *layer, const cJSON *json,
                                  zm_box box, zm_cell cell);

// A level's or an entity's fields. Points become markers on the layer.
zm_properties zm_ldtk_fields(zm_ldtk_reader *reader, const cJSON *owner, zm_map_layer *layer);

// Gives an entity its tile, fitted as its definition says.
void zm_ldtk_picture(zm_ldtk_reader *reader, const cJSON *entity, const cJSON *definition,
                     zm_vec pivot, zm_map_object *object);

void zm_ldtk_entities(zm_ldtk_reader *reader, const cJSON *instance, zm_map_layer *layer);
void zm_ldtk_values(zm_ldtk_reader *reader, const cJSON *instance, zm_map_layer *layer);
void zm_ldtk_tiles(zm_ldtk_reader *reader, const cJSON *instance, const cJSON *definition,
                   zm_map_layer *layer);

// A level's background and layers.
void zm_ldtk_layers(zm_ldtk_reader *reader, const cJSON *level, const zm_map_room *room);

#endif
