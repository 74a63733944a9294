// Items, and the player's inventory.
#ifndef ZENMAI_ITEM_H
#define ZENMAI_ITEM_H

#include "zenmai/entity.h"

enum { ZM_ITEM_SCORE, ZM_ITEM_LIFE, ZM_ITEM_MAGIC, ZM_ITEM_GOLD, ZM_ITEM_INVENTORY };
enum { ZM_ITEM_MINOR, ZM_ITEM_NORMAL, ZM_ITEM_MAJOR };
enum { ZM_ITEM_ID_SIZE = 40, ZM_INVENTORY_SIZE = 12 };

// The struct of zm_item_type, and of coins and hearts, which are built on it.
typedef struct zm_item {
    zm_entity entity;
    char id[ZM_ITEM_ID_SIZE];
    int32_t kind, importance;
    float value, heals;
} zm_item;

// One of an inventory's places. It is free while its count is 0.
typedef struct zm_stack {
    char id[ZM_ITEM_ID_SIZE];
    int32_t count;
    float heals;
    zm_icon icon;
} zm_stack;

#endif
