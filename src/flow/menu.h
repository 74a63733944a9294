// Menus: their rows, where those lie, and working them.
#ifndef ZM_FLOW_MENU_H
#define ZM_FLOW_MENU_H

#include "flow/game.h"

typedef enum zm_row_kind {
    ZM_ROW_ITEM, // `name` is for zm_flow_go.
    ZM_ROW_BACK,
    ZM_ROW_SLOT,
    ZM_ROW_ERASE,
    ZM_ROW_SETTING, // `name` is its field's.
    ZM_ROW_CONTROLS,
    ZM_ROW_ACTION,
    ZM_ROW_RESET,
} zm_row_kind;

typedef struct zm_row {
    zm_row_kind kind;
    int32_t number;
    char name[ZM_ITEM_NAME];
    bool is_disabled;
} zm_row;

enum { ZM_MOST_ROWS = 16, ZM_ROW_HEIGHT = 14 };

// Places are in the screen's own pixels, before its zoom.
typedef struct zm_menu {
    zm_row rows[ZM_MOST_ROWS];
    int32_t count, shown; // Some may have to be scrolled to.
    zm_box box;           // Of those that are shown.
} zm_menu;

zm_menu zm_menu_of(const zm_game *game, const zm_place *place);
// The list in the settings that a scene's items come from.
const char *zm_menu_items(const zm_game *game, zm_scene scene);
void zm_menu_tick(zm_game *game);

// Keeps words and icons the same size on screen whatever the size of the tiles.
static inline int32_t zm_zoom_for(zm_point size) {
    return zm_max(1, zm_min(size.y / 216, size.x / 288));
}

#endif
