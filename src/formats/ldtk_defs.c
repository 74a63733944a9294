// An LDtk project's definitions, and the images and tiles that are made from them on first use.
#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "formats/ldtk.h"

bool zm_ldtk_ok(const zm_ldtk_reader *reader) {
    return !reader->project->failed && !reader->json->failed && !reader->scratch.failed &&
           !reader->map->arena.failed;
}

zm_ldtk_entry *zm_ldtk_add(zm_ldtk_reader *reader, zm_ldtk_topic topic, int32_t uid, int32_t part) {
    int32_t index =
        zm_intern_add(&reader->entries, &reader->scratch, (int32_t[4]){topic, uid, part});
    return index >= 0 ? zm_intern_record(&reader->entries, index) : NULL;
}

zm_ldtk_entry *zm_ldtk_find(const zm_ldtk_reader *reader, zm_ldtk_topic topic, int32_t uid,
                            int32_t part) {
    int32_t index = zm_intern_find(&reader->entries, (int32_t[4]){topic, uid, part});
    return index >= 0 ? zm_intern_record(&reader->entries, index) : NULL;
}

int32_t zm_ldtk_uid(zm_json_reader *json, const cJSON *object, const char *key) {
    return zm_json_int(json, object, key, -1, -1, INT32_MAX);
}

int32_t zm_ldtk_pixels(zm_json_reader *json, const cJSON *object, const char *key,
                       double fallback) {
    return zm_json_int(json, object, key, fallback, -ZM_MAX_COORDINATE, ZM_MAX_COORDINATE);
}

zm_color zm_ldtk_color(const cJSON *object, const char *key, zm_color fallback) {
    zm_color color;
    return zm_parse_color(zm_json_text(object, key, ""), &color) ? color : fallback;
}

const char *zm_ldtk_string(zm_ldtk_reader *reader, const cJSON *object, const char *key) {
    const char *copy = zm_arena_string(&reader->map->arena, zm_json_text(object, key, ""));
    return copy ? copy : "";
}

const cJSON *zm_ldtk_definition(zm_ldtk_reader *reader, zm_ldtk_topic topic, const cJSON *object,
                                const char *key) {
    const zm_ldtk_entry *entry =
        zm_ldtk_find(reader, topic, zm_ldtk_uid(reader->json, object, key), 0);
    return entry ? entry->json : NULL;
}

static void define(zm_ldtk_reader *reader, zm_ldtk_topic topic, int32_t uid, int32_t part,
                   const cJSON *json) {
    zm_ldtk_entry *entry = zm_ldtk_add(reader, topic, uid, part);
    if (entry)
        entry->json = json;
}

static int32_t define_by_uid(zm_ldtk_reader *reader, zm_ldtk_topic topic, const cJSON *json) {
    int32_t uid = zm_json_int(reader->project, json, "uid", NAN, 0, INT32_MAX);
    define(reader, topic, uid, 0, json);
    return uid;
}

static void define_layer(zm_ldtk_reader *reader, const cJSON *layer) {
    zm_json_reader *json = reader->project;
    int32_t uid = define_by_uid(reader, ZM_LDTK_LAYER, layer);
    int32_t count = 0; // Old files number the values by their order.
    ZM_EACH_OBJECT (value, json, layer, "intGridValues")
        define(reader, ZM_LDTK_VALUE, uid, zm_json_int(json, value, "value", ++count, 0, INT32_MAX),
               value);
    ZM_EACH_OBJECT (group, json, layer, "intGridValuesGroups")
        define(reader, ZM_LDTK_GROUP, uid, zm_ldtk_uid(json, group, "uid"), group);
}

static void define_tileset(zm_ldtk_reader *reader, const cJSON *tileset) {
    int32_t uid = define_by_uid(reader, ZM_LDTK_TILESET, tileset);
    ZM_EACH_OBJECT (tag, reader->project, tileset, "enumTags") {
        const char *name = zm_ldtk_string(reader, tag, "enumValueId");
        const cJSON *ids = zm_json_member(tag, "tileIds");
        for (const cJSON *id = ids ? ids->child : NULL; id; id = id->next) {
            zm_ldtk_entry *entry =
                cJSON_IsNumber(id) ? zm_ldtk_add(reader, ZM_LDTK_TAGS, uid, id->valueint) : NULL;
            if (entry)
                (void)ZM_APPEND(&reader->map->arena, entry->tags, name);
        }
    }
}

typedef struct known_image {
    uint64_t hash;
    const zm_image *image;
} known_image;

typedef struct tile_key {
    int32_t tileset;
    zm_box source;
} tile_key;

typedef struct known_tile {
    tile_key key;
    zm_cell cell;
} known_tile;

void zm_ldtk_definitions(zm_ldtk_reader *reader) {
    reader->entries = (zm_intern){sizeof(int32_t[4]), sizeof(zm_ldtk_entry)};
    reader->images = (zm_intern){sizeof(uint64_t), sizeof(known_image)};
    reader->tiles = (zm_intern){sizeof(tile_key), sizeof(known_tile)};
    const cJSON *all = zm_json_member(reader->root, "defs");
    ZM_EACH_OBJECT (layer, reader->project, all, "layers")
        define_layer(reader, layer);
    ZM_EACH_OBJECT (entity, reader->project, all, "entities")
        define_by_uid(reader, ZM_LDTK_ENTITY, entity);
    ZM_EACH_OBJECT (tileset, reader->project, all, "tilesets")
        define_tileset(reader, tileset);
}

const zm_image *zm_ldtk_image(zm_ldtk_reader *reader, const char *named, zm_origin origin) {
    int32_t index = zm_intern_add(&reader->images, &reader->scratch,
                                  &(uint64_t){zm_hash(named, strlen(named), 0)});
    if (index < 0 || !zm_ldtk_ok(reader))
        return NULL;
    known_image *known = zm_intern_record(&reader->images, index);
    zm_report *report = reader->project->report;
    if (!known->image) {
        const char *path = zm_path_find(&reader->scratch, named, origin, "image", report);
        known->image = path ? zm_map_adopt_image(reader->map, zm_image_load(path, report)) : NULL;
        reader->json->failed |= !known->image;
    }
    return known->image;
}

zm_cell zm_ldtk_add_tile(zm_ldtk_reader *reader, zm_map_tile tile) {
    static const zm_map_tileset plain = {0};
    zm_level *map = reader->map;
    if (map->tiles.count >= ZM_MAX_TILES)
        return zm_json_fail(reader->json, NULL, "there are more than %d tiles", ZM_MAX_TILES);
    tile.tileset = &plain;
    tile.class_name = tile.class_name ? tile.class_name : "";
    return ZM_APPEND(&map->arena, map->tiles, tile) ? (zm_cell)map->tiles.count : 0;
}

// Tags go by a tile's number, which old files leave to be worked out from its place.
static int32_t number_in(zm_json_reader *json, const cJSON *tileset, zm_box source) {
    int32_t size = zm_json_int(json, tileset, "tileGridSize", NAN, 1, ZM_MAX_TILE_SIZE);
    int32_t padding = zm_ldtk_pixels(json, tileset, "padding", 0);
    int32_t stride = size + zm_json_int(json, tileset, "spacing", 0, 0, ZM_MAX_TILE_SIZE);
    int32_t inside = zm_ldtk_pixels(json, tileset, "pxWid", 0) - 2 * padding;
    int64_t columns = zm_ldtk_pixels(json, tileset, "__cWid", ceil((double)inside / stride));
    int64_t number = (source.y - padding) / stride * columns + (source.x - padding) / stride;
    return number >= 0 && number <= INT32_MAX ? (int32_t)number : -1;
}

zm_cell zm_ldtk_tile(zm_ldtk_reader *reader, const cJSON *user, int32_t tileset, zm_box source) {
    int32_t index = zm_intern_add(&reader->tiles, &reader->scratch, &(tile_key){tileset, source});
    if (index < 0)
        return 0;
    known_tile *known = zm_intern_record(&reader->tiles, index);
    if (known->cell)
        return known->cell;
    const zm_ldtk_entry *entry = zm_ldtk_find(reader, ZM_LDTK_TILESET, tileset, 0);
    if (!entry)
        return zm_json_fail(reader->json, user, "there is no tileset with the uid %d", tileset);
    zm_map_tile tile = {.id = number_in(reader->project, entry->json, source),
                        .source = source,
                        .origin = zm_json_origin(reader->project, entry->json)};
    const char *named = zm_json_text(entry->json, "relPath", "");
    if (*named && !*zm_json_text(entry->json, "embedAtlas", ""))
        tile.image = zm_ldtk_image(reader, named, tile.origin);
    const zm_ldtk_entry *tagged = zm_ldtk_find(reader, ZM_LDTK_TAGS, tileset, tile.id);
    if (tagged)
        tile.tags = tagged->tags;
    return known->cell = zm_ldtk_add_tile(reader, tile);
}
