// Opening a map's files: documents and images.
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "formats/image.h"
#include "formats/tiled.h"

const zm_node *zm_tiled_open(zm_tiled_reader *reader, const char *path, const char *kind) {
    zm_bytes text;
    const zm_node *root = NULL;
    path = zm_arena_string(&reader->map->arena, path);
    if (path && zm_file_read_text(path, &text, reader->report)) {
        char first = text.data[strspn(text.data, " \t\r\n")];
        if (first == '<')
            root = zm_xml_parse(&reader->scratch, text, path, reader->report);
        else if (first == '{')
            root = zm_tiled_json_parse(&reader->scratch, text, path, reader->report);
        else
            zm_report_add(reader->report, ZM_ERROR, (zm_origin){path, 1},
                          "this is not a Tiled %s: %s", kind,
                          first ? "it is neither XML nor JSON" : "the file is empty");
        free(text.data);
    }
    if (root && !zm_node_is(root, kind))
        zm_tiled_fail(reader, root, "this is not a Tiled %s, but a %s", kind, root->name);
    reader->failed |= !root;
    return zm_tiled_ok(reader) ? root : NULL;
}

typedef struct known_file {
    uint64_t key;
    const void *loaded;
} known_file;

static int32_t file_number(zm_tiled_reader *reader, uint64_t key) {
    reader->files.key_size = sizeof key;
    reader->files.record_size = sizeof(known_file);
    return zm_intern_add(&reader->files, &reader->scratch, &key);
}

static const void **loaded(const zm_tiled_reader *reader, int32_t number) {
    return &((known_file *)zm_intern_record(&reader->files, number))->loaded;
}

static uint64_t hash_text(const char *text, uint64_t seed) {
    return zm_hash(text, strlen(text), seed);
}

const void *zm_tiled_linked(zm_tiled_reader *reader, const zm_node *node, const char *attribute,
                            const char *what, uint64_t variant, zm_tiled_load *load) {
    const char *named = zm_node_string(node, attribute, "");
    const char *from = node->origin.file;
    uint64_t folder = zm_hash(from, (size_t)(zm_path_name(from) - from), hash_text(what, variant));
    int32_t number = file_number(reader, hash_text(named, folder));
    if (number < 0 || !zm_tiled_ok(reader))
        return NULL;
    if (!*loaded(reader, number)) {
        const char *path =
            zm_path_find(&reader->scratch, named, node->origin, what, reader->report);
        const void *result = path ? load(reader, node, path) : NULL;
        *loaded(reader, number) = result;
        reader->failed |= !result;
    }
    return *loaded(reader, number);
}

static const zm_image *adopt(zm_tiled_reader *reader, const zm_node *node, zm_image *image) {
    if (!zm_map_adopt_image(reader->map, image)) {
        reader->failed = true;
        return NULL;
    }
    zm_color key = zm_tiled_color(reader, node, "trans", 0);
    for (size_t i = 0; key && i < (size_t)image->width * (size_t)image->height; i++)
        image->pixels[i] = image->pixels[i] == key ? 0 : image->pixels[i];
    return image;
}

static const void *load_image(zm_tiled_reader *reader, const zm_node *node, const char *path) {
    return adopt(reader, node, zm_image_load(path, reader->report));
}

const zm_image *zm_tiled_image(zm_tiled_reader *reader, const zm_node *node) {
    if (*zm_node_string(node, "source", ""))
        return zm_tiled_linked(reader, node, "source", "image",
                               zm_tiled_color(reader, node, "trans", 0), load_image);
    const zm_node *data = zm_node_child(node, "data");
    if (!data)
        return NULL;
    zm_bytes bytes = zm_tiled_base64(reader, data);
    return adopt(reader, node,
                 zm_image_decode(bytes.data, bytes.size, node->origin, reader->report));
}
