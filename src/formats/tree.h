// A document as a tree of elements that know their lines.
#ifndef ZM_FORMATS_TREE_H
#define ZM_FORMATS_TREE_H

#include "base/arena.h"
#include "base/file.h"

typedef struct zm_attribute {
    const char *name;
    const char *text; // NULL where the document gave a number.
    double number;
} zm_attribute;

typedef struct zm_node {
    const char *name;
    zm_origin origin;
    ZM_LIST(zm_attribute) attributes;
    ZM_LIST(char) text; // Ends with a NUL that `count` leaves out.
    struct zm_node *parent, *first_child, *last_child, *next;
} zm_node;

// The name must live as long as the tree. `parent` is NULL for the root.
zm_node *zm_node_add(zm_arena *arena, zm_node *parent, const char *name, zm_origin origin);
bool zm_node_append_text(zm_arena *arena, zm_node *node, const char *text, size_t length);

bool zm_node_is(const zm_node *node, const char *name);

// These take a NULL node as an empty one.
const zm_attribute *zm_node_attribute(const zm_node *node, const char *name);
const char *zm_node_string(const zm_node *node, const char *name, const char *fallback);
const zm_node *zm_node_child(const zm_node *node, const char *name);
const char *zm_node_text(const zm_node *node);

// The node itself or the first of its later siblings that has the name.
const zm_node *zm_node_seek(const zm_node *node, const char *name);

#define ZM_EACH_CHILD(child, parent, name)                                                         \
    for (const zm_node *child = zm_node_child(parent, name); child;                                \
         child = zm_node_seek((child)->next, name))

// Nothing that a DOCTYPE names is fetched. `path` must live as long as the tree.
const zm_node *zm_xml_parse(zm_arena *arena, zm_bytes text, const char *path, zm_report *report);

#endif
