// An LDtk project: its worlds, and where their levels are.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "formats/ldtk.h"
#include "formats/rooms.h"

static cJSON *open_file(zm_json_reader *json, const char *what) {
    return zm_json_open(json,
                        (zm_json_format){what, "intGridCsv", {"autoLayerTiles", "gridTiles"}});
}

bool zm_is_ldtk_file(const char *path) {
    if (zm_path_has_extension(path, ".ldtk") || zm_path_has_extension(path, ".ldtkl"))
        return true;
    // LDtk also saves as .json, with one of these keys near the top.
    char head[1024] = "";
    FILE *file = zm_path_has_extension(path, ".json") ? fopen(path, "rb") : NULL;
    if (file) {
        head[fread(head, 1, sizeof head - 1, file)] = '\0';
        fclose(file);
    }
    return strstr(head, "\"jsonVersion\"") || strstr(head, "\"LDtk Project JSON\"");
}

static zm_box box_of_level(zm_json_reader *json, const cJSON *level) {
    return (zm_box){0, 0, zm_json_int(json, level, "pxWid", NAN, 1, ZM_MAX_COORDINATE),
                    zm_json_int(json, level, "pxHei", NAN, 1, ZM_MAX_COORDINATE)};
}

typedef struct lister {
    zm_room_listings listings;
    zm_intern floors; // By world and depth.
    int32_t worlds;
} lister;

// A linear layout has no coordinates, so its levels are put end to end. So are those of files from
// before there were layouts.
static void list_world(zm_ldtk_reader *reader, lister *list, const cJSON *world) {
    zm_json_reader *json = reader->project;
    const char *layout = zm_json_text(world, "worldLayout", NULL);
    const char *name = zm_ldtk_string(reader, world, "identifier");
    zm_point next = {0, 0};
    list->worlds++;
    ZM_EACH_OBJECT (level, json, world, "levels") {
        zm_map_room room = {zm_ldtk_string(reader, level, "identifier"), name,
                            zm_json_origin(json, level), next, box_of_level(json, level)};
        int32_t floor[] = {list->worlds, 0};
        if (layout ? strncmp(layout, "Linear", 6) != 0 : zm_json_member(level, "worldX") != NULL) {
            room.place = (zm_point){zm_ldtk_pixels(json, level, "worldX", 0),
                                    zm_ldtk_pixels(json, level, "worldY", 0)};
            floor[1] = zm_ldtk_pixels(json, level, "worldDepth", 0);
        } else if (layout && strcmp(layout, "LinearVertical") == 0) {
            next.y = zm_min(next.y + room.box.h, ZM_MAX_COORDINATE);
        } else {
            next.x = zm_min(next.x + room.box.w, ZM_MAX_COORDINATE);
        }
        room.floor = zm_intern_add(&list->floors, &reader->scratch, floor);
        (void)ZM_APPEND(&reader->scratch, list->listings, (zm_room_listing){room, level});
    }
}

static void read_contents(zm_ldtk_reader *reader, const cJSON *level, zm_map_room *room) {
    zm_color usual = zm_ldtk_color(reader->root, "defaultLevelBgColor",
                                   zm_ldtk_color(reader->root, "bgColor", 0));
    room->background = zm_ldtk_color(level, "__bgColor", zm_ldtk_color(level, "bgColor", usual));
    zm_ldtk_layers(reader, level, room);
    zm_map_layer *markers = zm_map_add_layer(reader->map, ZM_LAYER_OBJECTS);
    if (!markers)
        return;
    markers->origin = room->origin;
    room->properties = zm_ldtk_fields(reader, level, markers);
}

static const char *way_back(zm_arena *arena, const char *named) {
    const char *way = "";
    for (const char *at = named; *at && way; at++)
        if ((*at == '/' || *at == '\\') && !(at == named + 1 && *named == '.'))
            way = zm_arena_format(arena, "../%s", way);
    return way ? way : "";
}

static bool read_level(void *context, const void *source, zm_map_room *room) {
    zm_ldtk_reader *reader = context;
    const char *named = zm_json_text(source, "externalRelPath", "");
    if (!*named || cJSON_IsArray(zm_json_member(source, "layerInstances"))) {
        read_contents(reader, source, room);
        return zm_ldtk_ok(reader);
    }
    zm_report *report = reader->project->report;
    zm_json_reader file = {
        zm_path_find(&reader->map->arena, named, room->origin, "level's file", report), report};
    cJSON *level = file.path ? open_file(&file, "an LDtk level") : NULL;
    if (!level)
        return false;
    reader->json = &file;
    reader->to_project = way_back(&reader->scratch, named);
    if (cJSON_IsArray(zm_json_member(level, "layerInstances")))
        read_contents(reader, level, room);
    else
        zm_json_fail(&file, level, "this is not an LDtk level: it has no \"layerInstances\"");
    reader->json = reader->project;
    reader->to_project = "";
    cJSON_Delete(level);
    return !file.failed && zm_ldtk_ok(reader);
}

// The project's default is only what new layers start with, so it counts if some layer has it.
static int32_t grid_size(zm_ldtk_reader *reader) {
    zm_json_reader *json = reader->project;
    int32_t usual = zm_json_int(json, reader->root, "defaultGridSize", 16, 1, ZM_MAX_TILE_SIZE);
    int32_t found = 0;
    ZM_EACH_OBJECT (layer, json, zm_json_member(reader->root, "defs"), "layers") {
        int32_t size = zm_json_int(json, layer, "gridSize", usual, 1, ZM_MAX_TILE_SIZE);
        if (strcmp(zm_json_text(layer, "__type", ""), "Entities") != 0 && (!found || size == usual))
            found = size;
    }
    return found ? found : usual;
}

static bool read_project(zm_ldtk_reader *reader, zm_room_choice choice) {
    zm_level *map = reader->map;
    zm_json_reader *json = reader->project;
    const cJSON *root = reader->root;
    if (!zm_json_member(root, "levels") && !zm_json_member(root, "worlds"))
        return zm_json_fail(json, root, "this is not an LDtk project: %s",
                            zm_json_member(root, "layerInstances")
                                ? "it is one level; open the .ldtk file that it belongs to"
                                : "it has no \"levels\"");
    map->origin = zm_json_origin(json, root);
    map->background = zm_ldtk_color(root, "bgColor", 0);
    map->cell_size.x = map->cell_size.y = grid_size(reader);
    zm_ldtk_definitions(reader);
    lister list = {.floors = {sizeof(int32_t[2]), sizeof(int32_t[2])}};
    list_world(reader, &list, root);
    ZM_EACH_OBJECT (world, json, root, "worlds")
        list_world(reader, &list, world);
    if (!zm_ldtk_ok(reader) ||
        !zm_rooms_read(map, list.listings, choice, read_level, reader, json->report))
        return false;
    map->pictured = map->start ? map->start : map->rooms.items;
    map->is_ldtk = true;
    return true;
}

bool zm_ldtk_read(zm_level *map, const char *path, zm_room_choice choice, zm_report *report) {
    zm_json_reader json = {path, report};
    cJSON *root = open_file(&json, "an LDtk project");
    zm_ldtk_reader reader = {map, &json, &json, "", root};
    bool ok = root && read_project(&reader, choice);
    if (reader.scratch.failed || map->arena.failed)
        ok = zm_fail_memory(report);
    zm_arena_free(&reader.scratch);
    cJSON_Delete(root);
    return ok;
}
