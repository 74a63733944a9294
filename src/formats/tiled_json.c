// Puts Tiled's JSON in the shape of its XML.
#include <string.h>

#include "formats/json.h"
#include "formats/tiled.h"

typedef struct translator {
    zm_arena *arena;
    const char *path;
    zm_node discard; // Takes the place of a node that there was no memory for.
} translator;

static bool is_key(const cJSON *json, const char *key) {
    return strcmp(json->string, key) == 0;
}

static zm_node *add(translator *t, zm_node *parent, const char *name, const cJSON *json) {
    zm_origin origin = {t->path,
                        json && cJSON_IsObject(json) ? zm_json_line(json) : parent->origin.line};
    zm_node *node = zm_node_add(t->arena, parent, name, origin);
    return node ? node : &t->discard;
}

static void set_text(translator *t, zm_node *node, const char *name, const char *text) {
    if (text)
        (void)ZM_APPEND(t->arena, node->attributes,
                        (zm_attribute){name, zm_arena_string(t->arena, text), 0});
}

static void set_scalar(translator *t, zm_node *node, const cJSON *json) {
    const char *name = zm_arena_string(t->arena, json->string);
    if (cJSON_IsString(json))
        set_text(t, node, name, json->valuestring);
    else if (cJSON_IsNumber(json) || cJSON_IsBool(json))
        (void)ZM_APPEND(t->arena, node->attributes,
                        (zm_attribute){name, NULL, cJSON_IsTrue(json) ? 1 : json->valuedouble});
}

static void append(translator *t, zm_node *node, const char *text) {
    zm_node_append_text(t->arena, node, text, strlen(text));
}

// The members of a class carry no types.
static const char *type_of(const cJSON *value) {
    if (cJSON_IsNumber(value))
        return value->valuedouble == value->valueint ? "int" : "float";
    if (cJSON_IsObject(value) || cJSON_IsArray(value))
        return cJSON_IsObject(value) ? "class" : "list";
    return cJSON_IsBool(value) ? "bool" : "string";
}

static void add_properties(translator *t, zm_node *owner, const cJSON *json, const cJSON *types);

static void set_value(translator *t, zm_node *node, const cJSON *value, const char *type) {
    set_text(t, node, "type", type && !(value && value->child) ? type : type_of(value));
    if (!value)
        return;
    if (cJSON_IsObject(value)) {
        add_properties(t, node, value, NULL);
    } else if (cJSON_IsArray(value)) {
        for (const cJSON *item = value->child; item; item = item->next)
            set_value(t, add(t, node, "item", item), zm_json_member(item, "value"),
                      zm_json_text(item, "type", NULL));
    } else if (!cJSON_IsNull(value)) {
        set_text(t, node, "value", zm_json_spell(t->arena, value));
    }
}

// An array of name, type and value; or, in a class and before Tiled 1.2, an object keyed by name.
static void add_properties(translator *t, zm_node *owner, const cJSON *json, const cJSON *types) {
    zm_node *list = add(t, owner, "properties", json);
    for (const cJSON *item = json->child; item; item = item->next) {
        zm_node *property = add(t, list, "property", item);
        set_text(t, property, "name", item->string ? item->string : zm_json_text(item, "name", ""));
        if (item->string)
            set_value(t, property, item, zm_json_text(types, item->string, NULL));
        else
            set_value(t, property, zm_json_member(item, "value"), zm_json_text(item, "type", NULL));
    }
}

static void add_points(translator *t, zm_node *object, const char *name, const cJSON *points) {
    zm_node *node = add(t, object, name, NULL);
    for (const cJSON *point = points->child; point; point = point->next) {
        char pair[64];
        snprintf(pair, sizeof pair, "%.15g,%.15g ",
                 cJSON_GetNumberValue(zm_json_member(point, "x")),
                 cJSON_GetNumberValue(zm_json_member(point, "y")));
        append(t, node, pair);
    }
    set_text(t, node, "points", zm_node_text(node));
}

static void set_cells(translator *t, zm_node *node, const cJSON *data) {
    if (cJSON_IsString(data))
        append(t, node, data->valuestring);
    // An array is left only if it holds something other than plain digits.
    for (const cJSON *item = data->child; item; item = item->next) {
        const char *text = zm_json_spell(t->arena, item);
        append(t, node, text ? text : "");
        append(t, node, ",");
    }
}

static zm_node *add_data(translator *t, zm_node *layer, const cJSON *json) {
    zm_node *data = add(t, layer, "data", NULL);
    const char *encoding = zm_json_text(json, "encoding", "");
    set_text(t, data, "encoding", *encoding ? encoding : "csv");
    set_text(t, data, "compression", zm_json_text(json, "compression", NULL));
    return data;
}

static zm_node *translate(translator *t, zm_node *parent, const char *name, const cJSON *json);

static void add_each(translator *t, zm_node *parent, const char *name, const cJSON *list) {
    for (const cJSON *item = list->child; item; item = item->next)
        // Before Tiled 1.2, tiles are keyed by their ids.
        set_text(t, translate(t, parent, name, item), "id", item->string);
}

static void add_layers(translator *t, zm_node *parent, const cJSON *layers) {
    for (const cJSON *layer = layers->child; layer; layer = layer->next) {
        const char *type = zm_json_text(layer, "type", "tilelayer");
        translate(t, parent,
                  strcmp(type, "tilelayer") == 0 ? "layer" : zm_arena_string(t->arena, type),
                  layer);
    }
}

static void add_old_tile_properties(translator *t, zm_node *tileset, const cJSON *json,
                                    const cJSON *types) {
    for (const cJSON *item = json->child; item && item->string; item = item->next) {
        zm_node *tile = add(t, tileset, "tile", item);
        set_text(t, tile, "id", item->string);
        add_properties(t, tile, item, zm_json_member(types, item->string));
    }
}

static void add_compound(translator *t, zm_node *node, const cJSON *json, const cJSON *owner) {
    static const struct {
        const char *key, *element;
    } lists[] = {{"tilesets", "tileset"},
                 {"objects", "object"},
                 {"tiles", "tile"},
                 {"wangtiles", "wangtile"}};
    static const char *const singles[] = {"tileset", "object", "objectgroup", "tileoffset", "text"};
    for (int i = 0; i < ZM_COUNT(lists); i++)
        if (is_key(json, lists[i].key))
            add_each(t, node, lists[i].element, json);
    for (int i = 0; i < ZM_COUNT(singles); i++)
        if (is_key(json, singles[i]))
            translate(t, node, singles[i], json);

    if (is_key(json, "layers"))
        add_layers(t, node, json);
    else if (is_key(json, "properties"))
        add_properties(t, node, json, zm_json_member(owner, "propertytypes"));
    else if (is_key(json, "tileproperties"))
        add_old_tile_properties(t, node, json, zm_json_member(owner, "tilepropertytypes"));
    else if (is_key(json, "polygon") || is_key(json, "polyline"))
        add_points(t, node, is_key(json, "polygon") ? "polygon" : "polyline", json);
    else if (is_key(json, "animation"))
        add_each(t, add(t, node, "animation", NULL), "frame", json);
    else if (is_key(json, "wangsets"))
        add_each(t, add(t, node, "wangsets", NULL), "wangset", json);
    else if (is_key(json, "wangid"))
        set_cells(t, node, json);
    else if (is_key(json, "chunks"))
        add_each(t, add_data(t, node, owner), "chunk", json);
}

static void add_member(translator *t, zm_node *node, const cJSON *json, const cJSON *owner) {
    if (is_key(json, "data")) {
        set_cells(t, zm_node_is(node, "chunk") ? node : add_data(t, node, owner), json);
    } else if (cJSON_IsObject(json) || cJSON_IsArray(json)) {
        add_compound(t, node, json, owner);
    } else if (is_key(json, "image")) {
        zm_node *image = add(t, node, "image", NULL);
        set_text(t, image, "source", cJSON_GetStringValue(json));
        set_text(t, image, "trans", zm_json_text(owner, "transparentcolor", NULL));
    } else if (is_key(json, "text") && cJSON_IsString(json)) {
        append(t, node, json->valuestring);
    } else if (is_key(json, "point") || is_key(json, "ellipse") || is_key(json, "capsule")) {
        if (cJSON_IsTrue(json))
            add(t, node, zm_arena_string(t->arena, json->string), NULL);
    } else {
        set_scalar(t, node, json);
    }
}

static zm_node *translate(translator *t, zm_node *parent, const char *name, const cJSON *json) {
    zm_node *node = add(t, parent, name, json);
    zm_list_reserve(t->arena, &node->attributes.items, cJSON_GetArraySize(json),
                    &node->attributes.capacity, sizeof(zm_attribute));
    for (const cJSON *item = json->child; item && item->string; item = item->next)
        add_member(t, node, item, json);
    return node;
}

// Files from before Tiled 1.0 have no "type".
static const char *kind_of(const cJSON *json) {
    if (zm_json_member(json, "layers"))
        return "map";
    if (zm_json_member(json, "object"))
        return "template";
    if (zm_json_member(json, "maps") || zm_json_member(json, "patterns"))
        return "world, whose name must end in .world";
    if (zm_json_member(json, "orientation"))
        return "map with no \"layers\"";
    return zm_json_member(json, "tilewidth") ? "tileset" : "JSON file of another kind";
}

const zm_node *zm_tiled_json_parse(zm_arena *arena, zm_bytes text, const char *path,
                                   zm_report *report) {
    cJSON *json = zm_json_parse(text, "data", path, report);
    if (!json)
        return NULL;
    translator t = {arena, path, {.name = ""}};
    zm_node document = {0};
    zm_node *root = translate(&t, &document, kind_of(json), json);
    root->parent = NULL;
    cJSON_Delete(json);
    return arena->failed ? NULL : document.first_child;
}
