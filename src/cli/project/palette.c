// The palette's tileset. Its text is only ever added to, which keeps tiles' ids and users' edits.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/parse.h"
#include "base/path.h"
#include "cli/project/project.h"
#include "formats/tree.h"

#define PALETTE_NAME "Zenmai markers"

enum { LARGEST_TILE = 512 };

static const char *empty_tileset(zm_arena *arena, int side) {
    return zm_arena_format(arena,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<tileset version=\"1.8\" name=\"" PALETTE_NAME
                           "\" tilewidth=\"%d\" tileheight=\"%d\" "
                           "tilecount=\"%d\" columns=\"%d\">\n"
                           " <image source=\"" PALETTE_PICTURE "\" width=\"%d\" height=\"%d\"/>\n"
                           "</tileset>\n",
                           side, side, PALETTE_TILES, PALETTE_COLUMNS, side * PALETTE_COLUMNS,
                           side * PALETTE_TILES / PALETTE_COLUMNS);
}

// -1 unless it is from 0 to `max`.
static int number_in(const zm_node *node, const char *name, int max) {
    double value;
    return zm_parse_number(zm_node_string(node, name, ""), &value) && value >= 0 && value <= max
               ? (int)value
               : -1;
}

static bool read_tileset(zm_arena *arena, palette *markers, const char *path, zm_report *report) {
    zm_bytes text = {zm_arena_string(arena, markers->text), strlen(markers->text)};
    const zm_node *root = text.data ? zm_xml_parse(arena, text, path, report) : NULL;
    if (!root)
        return false;
    markers->tile_size = (zm_point){number_in(root, "tilewidth", LARGEST_TILE),
                                    number_in(root, "tileheight", LARGEST_TILE)};
    if (strcmp(zm_node_string(root, "name", ""), PALETTE_NAME) != 0 ||
        strcmp(zm_node_string(zm_node_child(root, "image"), "source", ""), PALETTE_PICTURE) != 0 ||
        number_in(root, "columns", PALETTE_COLUMNS) != PALETTE_COLUMNS ||
        markers->tile_size.x < 1 || markers->tile_size.y < 1 ||
        !strstr(markers->text, "</tileset>"))
        return ZM_FAIL(report, root->origin,
                       "this is not Zenmai's palette, a tileset named \"" PALETTE_NAME
                       "\" with %d columns in " PALETTE_PICTURE "; move it out of the way",
                       PALETTE_COLUMNS);
    ZM_EACH_CHILD (tile, root, "tile") {
        int id = number_in(tile, "id", PALETTE_TILES - 1);
        if (id >= 0)
            markers->classes[id] = zm_node_string(tile, "class", zm_node_string(tile, "type", ""));
    }
    return true;
}

static const char *escaped(zm_arena *arena, const char *name) {
    char *text = ZM_NEW(arena, char, strlen(name) * sizeof "&#00;" + 1);
    for (char *end = text; text && *name; name++)
        end += snprintf(end, sizeof "&#00;", strchr("&<>\"", *name) ? "&#%d;" : "%c", *name);
    return text ? text : "";
}

static bool add_tile(zm_arena *arena, palette *markers, const zm_type *type, const char *path,
                     zm_report *report) {
    int id = -1;
    for (int i = PALETTE_TILES - 1; i >= 0; i--) {
        if (markers->classes[i] && zm_name_equal(markers->classes[i], type->name))
            return true;
        id = markers->classes[i] ? id : i;
    }
    if (id < 0)
        return ZM_FAIL(report, zm_in_file(path), "there is no free tile for the class %s",
                       type->name);
    markers->classes[id] = type->name;
    // Otherwise a tile object would keep the marker as its picture in play.
    const char *rest = type->placement == ZM_PLACE_TERRAIN
                           ? "/>"
                           : ">\n  <properties>\n   <property name=\"art\" "
                             "propertytype=\"zenmai.art\" value=\"built_in\"/>\n"
                             "  </properties>\n </tile>";
    const char *end = strstr(markers->text, "</tileset>");
    markers->text =
        zm_arena_format(arena, "%.*s <tile id=\"%d\" type=\"%s\"%s\n%s", (int)(end - markers->text),
                        markers->text, id, escaped(arena, type->name), rest, end);
    return markers->text != NULL;
}

bool plan_palette(zm_arena *arena, palette *markers, const zm_stage *stage, const char *path,
                  zm_report *report) {
    zm_bytes old = {0};
    if (zm_path_exists(path) && !zm_file_read_text(path, &old, report))
        return false;
    markers->text = old.data
                        ? zm_arena_string(arena, old.data)
                        : empty_tileset(arena, zm_min(stage->level->cell_size.y, LARGEST_TILE));
    free(old.data);
    bool ok = markers->text && read_tileset(arena, markers, path, report);
    ZM_EACH (const zm_kind, kind, stage->kinds)
        ok = ok && (kind->type->internal || add_tile(arena, markers, kind->type, path, report));
    return ok;
}
