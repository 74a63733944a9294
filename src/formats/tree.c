#include "formats/tree.h"

#include <string.h>

zm_node *zm_node_add(zm_arena *arena, zm_node *parent, const char *name, zm_origin origin) {
    zm_node *node = name ? ZM_NEW(arena, zm_node, 1) : NULL;
    if (!node)
        return NULL;
    *node = (zm_node){.name = name, .origin = origin, .parent = parent};
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

bool zm_node_append_text(zm_arena *arena, zm_node *node, const char *text, size_t length) {
    int32_t count = node->text.count + (int32_t)length;
    if (!zm_list_reserve(arena, &node->text.items, count + 1, &node->text.capacity, 1))
        return false;
    memcpy(node->text.items + node->text.count, text, length);
    node->text.count = count;
    return true;
}

bool zm_node_is(const zm_node *node, const char *name) {
    return strcmp(node->name, name) == 0;
}

const zm_attribute *zm_node_attribute(const zm_node *node, const char *name) {
    for (int32_t i = 0; node && i < node->attributes.count; i++) {
        const zm_attribute *attribute = &node->attributes.items[i];
        if (attribute->name[0] == name[0] && strcmp(attribute->name, name) == 0)
            return attribute;
    }
    return NULL;
}

const char *zm_node_string(const zm_node *node, const char *name, const char *fallback) {
    const zm_attribute *attribute = zm_node_attribute(node, name);
    return attribute && attribute->text ? attribute->text : fallback;
}

const zm_node *zm_node_seek(const zm_node *node, const char *name) {
    while (node && !zm_node_is(node, name))
        node = node->next;
    return node;
}

const zm_node *zm_node_child(const zm_node *node, const char *name) {
    return node ? zm_node_seek(node->first_child, name) : NULL;
}

const char *zm_node_text(const zm_node *node) {
    return node && node->text.items ? node->text.items : "";
}
