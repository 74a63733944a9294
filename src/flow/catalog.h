// A game's classes and settings, as main.lua and game.ini leave them before any map has its say.
#ifndef ZM_FLOW_CATALOG_H
#define ZM_FLOW_CATALOG_H

#include "sim/stage.h"
#include "zenmai/script.h"

typedef struct zm_catalog {
    zm_script *script; // May be NULL.
    zm_level *level;   // Empty, on the grid of the game's first map.
    zm_stage *stage;
} zm_catalog;

// The maps need not load, since they may be waiting for a palette that is made from this.
// Free it even after a failure.
bool zm_catalog_load(zm_catalog *catalog, const char *ini, zm_report *report);
void zm_catalog_free(zm_catalog *catalog);

#endif
