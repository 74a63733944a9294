// From a map's file to a world that is ready to step, beside the least that any loader must do:
// have expat or cJSON read the same file, and keep nothing.
#include <cjson/cJSON.h>
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"

typedef struct map_file {
    char path[64];
    long size;
    int entities, elements; // As last counted by each side.
} map_file;

static void load_ours(void *context) {
    map_file *map = context;
    zm_level *level = need(zm_level_load(map->path, NULL));
    zm_stage *stage = need(zm_stage_create(level, &(zm_stage_def){.types = zm_kit_types()}, NULL));
    zm_world *world = need(zm_world_create(stage, 0));
    map->entities = 0;
    for (const zm_entity *e = zm_entity_next(world, NULL, NULL); e;
         e = zm_entity_next(world, NULL, e))
        map->entities++;
    zm_world_destroy(world);
    zm_stage_destroy(stage);
    zm_level_destroy(level);
}

static void count_element(void *context, const char *name, const char **attributes) {
    (void)name;
    (void)attributes;
    ((map_file *)context)->elements++;
}

static void load_theirs(void *context) {
    map_file *map = context;
    XML_Parser parser = need(XML_ParserCreate(NULL));
    FILE *file = need(fopen(map->path, "rb"));
    size_t size = fread(XML_GetBuffer(parser, (int)map->size), 1, (size_t)map->size, file);
    map->elements = 0;
    XML_SetUserData(parser, map);
    XML_SetStartElementHandler(parser, count_element);
    XML_ParseBuffer(parser, (int)size, XML_TRUE);
    XML_ParserFree(parser);
    fclose(file);
}

// Random tiles, a third of them solid or sloped; and objects that are coins and platforms in turn.
static void write_map(FILE *file, int side, int objects) {
    zm_random random = {1};
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' type='solid'/><tile "
            "id='1'>"
            "<objectgroup><object><polygon points='0,16 16,0 "
            "16,16'/></object></objectgroup></tile></tileset>\n"
            "<layer name='level'><data encoding='csv'>\n",
            side, side);
    for (int i = 0; i < side * side; i++)
        fprintf(file, "%d,%s", objects ? 0 : zm_max(0, zm_random_int(&random, -3, 2)),
                i % side == side - 1 ? "\n" : "");
    fputs("</data></layer><objectgroup name='things'>\n", file);
    for (int i = 0; i < objects; i++) {
        int x = zm_random_int(&random, 0, side * 16 - 48);
        int y = zm_random_int(&random, 0, side * 16 - 48);
        fprintf(file, "<object id='%d' type='%s' x='%d' y='%d' width='%d' height='16'/>\n", i + 1,
                i % 2 ? "coin" : "solid", x, y, i % 2 ? 16 : 48);
    }
    fputs("</objectgroup></map>\n", file);
}

static result measure(int side, int objects) {
    map_file map = {"/tmp/zenmai-bench-XXXXXX"};
    FILE *file = need(fdopen(mkstemp(map.path), "w"));
    write_map(file, side, objects);
    map.size = ftell(file);
    fclose(file);
    result measured = race((contender){NULL, load_ours, &map}, (contender){NULL, load_theirs, &map},
                           5, objects ? objects : side * side);
    if (map.entities != objects / 2 + 1 || map.elements < objects + 10)
        measured.mismatch = "not all of the map was read";
    unlink(map.path);
    return measured;
}

result measure_tile_loading(int side) {
    return measure(side, 0);
}

result measure_object_loading(int count) {
    return measure(count < 100000 ? 200 : 632, count);
}

static void parse_json(void *context) {
    map_file *map = context;
    char *text = need(malloc((size_t)map->size));
    FILE *file = need(fopen(map->path, "rb"));
    cJSON *json = need(cJSON_ParseWithLength(text, fread(text, 1, (size_t)map->size, file)));
    map->elements = cJSON_GetArraySize(cJSON_GetObjectItem(json, "levels"));
    cJSON_Delete(json);
    fclose(file);
    free(text);
}

enum { ROOM_SIDE = 32, ROOM_CELLS = ROOM_SIDE * ROOM_SIDE, ROOMS_ACROSS = 20 };

// A coin, walls in every other row, and two tiles on each wall: one on the grid and one off it.
static void write_room(FILE *file, int number) {
    static const char grid[] = "\"__gridSize\":16,\"__cWid\":32,\"__cHei\":32";
    fprintf(
        file,
        "%s{\"identifier\":\"Room_%d\",\"worldX\":%d,\"worldY\":%d,\"pxWid\":512,\"pxHei\":512,"
        "\"layerInstances\":[{\"__type\":\"Entities\",%s,\"entityInstances\":[{\"__identifier\":"
        "\"Coin\",\"px\":[64,0]}]},\n{\"__type\":\"IntGrid\",\"__identifier\":\"Walls\",%s,"
        "\"__tilesetDefUid\":1,\"intGridCsv\":[",
        number ? "," : "", number, number % ROOMS_ACROSS * 512, number / ROOMS_ACROSS * 512, grid,
        grid);
    for (int i = 0; i < ROOM_CELLS; i++)
        fprintf(file, "%s%d", i ? "," : "", i / ROOM_SIDE % 2);
    fputs("],\"autoLayerTiles\":[\n", file);
    for (int i = 0; i < ROOM_CELLS; i++)
        fprintf(file, "%s{\"px\":[%d,%d],\"src\":[%d,0],\"f\":0,\"t\":%d,\"d\":[1,%d]}\n",
                i ? "," : "", i % ROOM_SIDE * 16, (i / ROOM_SIDE | 1) * 16 - i / ROOM_SIDE % 2 * 3,
                i % 7 * 16, i % 7, i);
    fputs("]}]}\n", file);
}

result measure_ldtk_loading(int rooms) {
    char folder[] = "/tmp/zenmai-bench-XXXXXX";
    map_file map = {{0}};
    snprintf(map.path, sizeof map.path, "%s/world.ldtk", (char *)need(mkdtemp(folder)));
    FILE *file = need(fopen(map.path, "w"));
    fputs(
        "{\"worldLayout\":\"GridVania\",\"defs\":{\"tilesets\":[{\"uid\":1,\"tileGridSize\":16}]},"
        "\"levels\":[\n",
        file);
    for (int i = 0; i < rooms; i++)
        write_room(file, i);
    fputs("]}\n", file);
    map.size = ftell(file);
    fclose(file);
    result measured = race((contender){NULL, load_ours, &map}, (contender){NULL, parse_json, &map},
                           3, rooms * ROOM_CELLS);
    if (map.entities != rooms + 1 || map.elements != rooms)
        measured.mismatch = "not all of the map was read";
    unlink(map.path);
    rmdir(folder);
    return measured;
}
