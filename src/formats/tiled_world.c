// Tiled's .world files: maps that are listed, or whose names give their places.
#include <math.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "formats/json.h"
#include "formats/rooms.h"
#include "formats/tiled.h"

typedef struct world_reader {
    zm_tiled_reader tiled; // One for all the maps, which then share their tilesets.
    zm_json_reader json;
    zm_room_listings listings;
    zm_intern listed; // The hashes of their paths.
    zm_point cell_size;
} world_reader;

static void list_map(world_reader *world, const cJSON *entry, const char *named, double x,
                     double y) {
    zm_arena *scratch = &world->tiled.scratch;
    zm_origin origin = zm_json_origin(&world->json, entry);
    if (!(fabs(x) <= ZM_MAX_COORDINATE && fabs(y) <= ZM_MAX_COORDINATE)) {
        zm_json_fail(&world->json, entry, "\"%s\" lies past the limit of %d pixels", named,
                     ZM_MAX_COORDINATE);
        return;
    }
    const char *path = zm_path_find(scratch, named, origin, "map", world->json.report);
    const char *name = path ? zm_path_stem(&world->tiled.map->arena, path) : NULL;
    world->json.failed |= !name;
    int32_t known = world->listed.count;
    if (name && zm_intern_add(&world->listed, scratch,
                              &(uint64_t){zm_hash(path, strlen(path), 0)}) == known)
        (void)ZM_APPEND(scratch, world->listings,
                        (zm_room_listing){{name, "", origin, {(int32_t)x, (int32_t)y}}, path});
}

static double coordinate(world_reader *world, const cJSON *entry, const char *key,
                         double fallback) {
    return zm_json_number(&world->json, entry, key, fallback, -ZM_MAX_COORDINATE,
                          ZM_MAX_COORDINATE);
}

enum { LONGEST_PATTERN = 256, MOST_GROUPS = LONGEST_PATTERN / 2 };

typedef struct pattern {
    char text[LONGEST_PATTERN * 8];
    int captures[2]; // The groups that hold x and y.
} pattern;

// What a backslash and this letter stand for within brackets, or NULL.
static const char *class_of_escape(char letter) {
    if (letter == 'd' || letter == 'w')
        return letter == 'd' ? "0-9" : "A-Za-z0-9_";
    return letter == 's' ? " \t" : NULL;
}

// Tiled's expressions are Perl's. POSIX lacks \d, lazy repeats and groups that do not capture.
static pattern to_posix(const char *perl) {
    pattern posix = {{0}};
    char *out = posix.text;
    int groups = 0;
    int captured = 0;
    bool bracketed = false;
    for (const char *at = perl; *at; at++) {
        if (*at == '\\' && at[1]) {
            const char *members = class_of_escape(*++at);
            bool is_literal = *at == '-' && bracketed;
            if (members || is_literal)
                out += sprintf(out, bracketed ? "%s" : "[%s]", members ? members : "[.-.]");
            else
                out += sprintf(out, bracketed ? "%c" : "\\%c", *at);
            continue;
        }
        *out++ = *at;
        bracketed = *at == '[' || (bracketed && *at != ']');
        groups += !bracketed && *at == '(';
        if (!bracketed && strncmp(at, "(?:", 3) == 0)
            at += 2;
        else if (!bracketed && *at == '(' && captured < 2)
            posix.captures[captured++] = groups;
        else if (!bracketed && strchr("*+?}", *at) && at[1] == '?')
            at++;
    }
    return posix;
}

static double captured_number(const char *name, regmatch_t group) {
    char digits[32] = "";
    if (group.rm_so >= 0)
        snprintf(digits, sizeof digits, "%.*s", (int)(group.rm_eo - group.rm_so),
                 name + group.rm_so);
    return (double)strtoll(digits, NULL, 10);
}

static void list_matches(world_reader *world, const cJSON *entry, zm_names files) {
    const char *perl = zm_json_text(entry, "regexp", "");
    pattern posix = to_posix(strlen(perl) <= LONGEST_PATTERN ? perl : "");
    regex_t compiled;
    if (!posix.captures[1] || posix.captures[1] >= MOST_GROUPS ||
        regcomp(&compiled, posix.text, REG_EXTENDED) != 0) {
        zm_json_fail(&world->json, entry,
                     "\"%.300s\" must be a regular expression of at most %d bytes, with a group in "
                     "( ) for x and one for y",
                     perl, LONGEST_PATTERN);
        return;
    }
    ZM_EACH (const char *, file, files) {
        regmatch_t groups[MOST_GROUPS];
        if (world->json.failed || regexec(&compiled, *file, MOST_GROUPS, groups, 0) != 0)
            continue;
        // An unanchored pattern also matches an editor's backup of the map.
        if (strchr(*file, '~') || zm_path_has_extension(*file, ".bak") ||
            zm_path_has_extension(*file, ".png"))
            continue;
        double x = captured_number(*file, groups[posix.captures[0]]);
        double y = captured_number(*file, groups[posix.captures[1]]);
        list_map(world, entry, *file,
                 x * coordinate(world, entry, "multiplierX", 1) +
                     coordinate(world, entry, "offsetX", 0),
                 y * coordinate(world, entry, "multiplierY", 1) +
                     coordinate(world, entry, "offsetY", 0));
    }
    regfree(&compiled);
}

static void list_maps(world_reader *world, const cJSON *root) {
    ZM_EACH_OBJECT (entry, &world->json, root, "maps") {
        const char *named = zm_json_text(entry, "fileName", "");
        if (*named)
            list_map(world, entry, named, coordinate(world, entry, "x", 0),
                     coordinate(world, entry, "y", 0));
        else
            zm_json_fail(&world->json, entry, "the map has no \"fileName\"");
    }
    zm_arena *scratch = &world->tiled.scratch;
    const char *path = world->json.path;
    const char *folder = zm_path_folder(scratch, path);
    zm_names files = folder ? zm_path_list(scratch, folder) : (zm_names){0};
    ZM_EACH_OBJECT (entry, &world->json, root, "patterns")
        list_matches(world, entry, files);
    if (world->listings.count == 0)
        zm_json_fail(&world->json, root,
                     "the world has no maps: it lists none, and no file beside it fits a pattern");
}

static bool read_room(void *context, const void *path, zm_map_room *room) {
    world_reader *world = context;
    zm_level *map = world->tiled.map;
    zm_origin origin = map->origin;
    map->properties = (zm_properties){0};
    if (!zm_tiled_add_map(&world->tiled, path))
        return false;
    zm_box cells = map->infinite ? (zm_box){0} : map->cells;
    for (int32_t i = room->first_layer; i < room->end_layer && map->infinite; i++)
        cells = zm_box_union(cells, map->layers.items[i].used);
    zm_point size = map->cell_size;
    room->box = (zm_box){cells.x * size.x, cells.y * size.y, zm_max(1, cells.w) * size.x,
                         zm_max(1, cells.h) * size.y};
    room->background = map->background;
    room->properties = map->properties;

    world->cell_size = world->cell_size.x ? world->cell_size : size;
    map->cell_size = world->cell_size;
    map->origin = origin;
    map->infinite = false;
    map->background = 0;
    return true;
}

bool zm_tiled_world_read(zm_level *map, const char *path, zm_room_choice choice,
                         zm_report *report) {
    world_reader world = {
        .tiled = {.map = map, .report = report},
        .json = {path, report},
        .listed = {.key_size = sizeof(uint64_t), .record_size = sizeof(uint64_t)},
    };
    cJSON *root = zm_json_open(&world.json, (zm_json_format){"a Tiled world"});
    map->origin = zm_json_origin(&world.json, root);
    if (root)
        list_maps(&world, root);
    cJSON_Delete(root);
    bool ok = !world.json.failed && zm_tiled_ok(&world.tiled) &&
              zm_rooms_read(map, world.listings, choice, read_room, &world, report);
    return zm_tiled_finish(&world.tiled) && ok;
}
