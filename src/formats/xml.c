#include <expat.h>
#include <string.h>

#include "base/fail.h"
#include "formats/map.h"
#include "formats/tree.h"

typedef struct builder {
    XML_Parser parser;
    zm_arena *arena;
    const char *path;
    zm_node *root, *open;
    int depth;
} builder;

static zm_origin here(const builder *b) {
    return (zm_origin){b->path, (int)XML_GetCurrentLineNumber(b->parser)};
}

static bool is_stopped(const builder *b) {
    return b->arena->failed || b->depth > ZM_MAX_NESTING;
}

static void on_start(void *data, const char *name, const char **pairs) {
    builder *b = data;
    zm_node *node = zm_node_add(b->arena, b->open, zm_arena_string(b->arena, name), here(b));
    int32_t count = XML_GetSpecifiedAttributeCount(b->parser) / 2;
    zm_attribute *attributes = ZM_NEW(b->arena, zm_attribute, count);
    if (node && attributes) {
        for (int32_t i = 0; i < count; i++, pairs += 2)
            attributes[i] = (zm_attribute){zm_arena_string(b->arena, pairs[0]),
                                           zm_arena_string(b->arena, pairs[1]), 0};
        node->attributes.items = attributes;
        node->attributes.count = count;
        b->root = b->root ? b->root : node;
        b->open = node;
        b->depth++;
    }
    if (is_stopped(b))
        XML_StopParser(b->parser, XML_FALSE);
}

static void on_end(void *data, const char *name) {
    (void)name;
    builder *b = data;
    if (!is_stopped(b)) {
        b->open = b->open->parent;
        b->depth--;
    }
}

static void on_text(void *data, const char *text, int length) {
    builder *b = data;
    // Text after a child element is only indentation in the formats that are read.
    if (b->open && !b->open->first_child)
        zm_node_append_text(b->arena, b->open, text, (size_t)length);
}

static void report_failure(const builder *b, zm_report *report) {
    enum XML_Error error = XML_GetErrorCode(b->parser);
    if (b->depth > ZM_MAX_NESTING)
        ZM_FAIL(report, here(b), "elements are nested past the limit of %d", ZM_MAX_NESTING);
    else if (b->open && (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN))
        ZM_FAIL(report, here(b), "the file is cut off: <%s> is never closed", b->open->name);
    else if (error == XML_ERROR_UNKNOWN_ENCODING)
        ZM_FAIL(report, here(b), "unknown encoding; save the file with the UTF-8 encoding");
    else if (!b->arena->failed)
        ZM_FAIL(report, here(b), "malformed XML: %s", XML_ErrorString(error));
}

const zm_node *zm_xml_parse(zm_arena *arena, zm_bytes text, const char *path, zm_report *report) {
    builder b = {.parser = XML_ParserCreate(NULL), .arena = arena, .path = path};
    if (!b.parser) {
        zm_fail_memory(report);
        return NULL;
    }
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, on_start, on_end);
    XML_SetCharacterDataHandler(b.parser, on_text);
    bool ok = XML_Parse(b.parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK;
    if (!ok)
        report_failure(&b, report);
    XML_ParserFree(b.parser);
    return ok && !arena->failed ? b.root : NULL;
}
