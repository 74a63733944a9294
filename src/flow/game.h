// A game's insides.
#ifndef ZM_FLOW_GAME_H
#define ZM_FLOW_GAME_H

#include "base/arena.h"
#include "zenmai/game.h"
#include "zenmai/script.h"
#include "zenmai/text.h"
#include "zenmai/view.h"

typedef struct zm_game_stage {
    const char *name, *path;
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
    zm_snapshot start;
    zm_view *view; // NULL without pictures.
} zm_game_stage;

typedef enum zm_scene { ZM_SCENE_STAGE, ZM_SCENE_CLEAR } zm_scene;

// With the current stage's world, this is all of a game's state.
typedef struct zm_flow {
    int64_t tick;
    int32_t stage;
    int32_t scene;
    int64_t scene_tick; // When the scene began.
} zm_flow;

struct zm_game {
    zm_arena arena;
    const char *title;
    bool is_lone_map, is_preview; // The latter of a BulletML file.
    ZM_LIST(zm_game_stage) stages;
    zm_flow flow;
    zm_script *script;       // May be NULL.
    zm_report failure;       // Of the script to load, if the game is to show it; or of a preview.
    zm_report warnings;      // Of things lost during play.
    zm_snapshot before_tick; // For checking rollback.
    zm_font *font;
    zm_image *icons;
};

// Also adds the settings that go with it.
zm_level *zm_preview_level(const char *path, zm_settings *settings, zm_report *report);

#define ZM_CREAM 0xfffff4dcu
#define ZM_INK 0xff14122bu

// Where a game's picture is being drawn.
typedef struct zm_screen {
    zm_game *game;
    zm_draw_list *list;
    zm_vec size;
    float zoom; // Keeps words and icons the same size on screen whatever the size of the tiles.
} zm_screen;

void zm_draw_hud(const zm_screen *screen);

static inline zm_game_stage *zm_game_current(const zm_game *game) {
    return &game->stages.items[game->flow.stage];
}

#endif
