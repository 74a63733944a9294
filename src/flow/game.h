// A game's insides.
#ifndef ZM_FLOW_GAME_H
#define ZM_FLOW_GAME_H

#include "base/arena.h"
#include "zenmai/game.h"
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
    bool is_lone_map;
    ZM_LIST(zm_game_stage) stages;
    zm_flow flow;
    zm_report warnings;      // Of things lost during play.
    zm_snapshot before_tick; // For checking rollback.
    zm_font *font;
    zm_image *icons;
};

static inline zm_game_stage *zm_game_current(const zm_game *game) {
    return &game->stages.items[game->flow.stage];
}

#endif
