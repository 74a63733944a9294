// A stage: a level made ready to play. Its things have their classes, its terrain is built and its
// settings are settled. It never changes, so any number of worlds and threads can share it.
#ifndef ZENMAI_STAGE_H
#define ZENMAI_STAGE_H

#include "zenmai/extension.h"
#include "zenmai/level.h"
#include "zenmai/settings.h"
#include "zenmai/type.h"

typedef struct zm_stage_def {
    zm_types types;                // Usually zm_kit_types().
    zm_types own_types;            // The game's own. One replaces a type of the same name.
    const zm_settings *settings;   // May be NULL.
    const zm_extension *extension; // May be NULL.
} zm_stage_def;

// The level and the types must outlive the stage; the settings need not.
zm_stage *zm_stage_create(const zm_level *level, const zm_stage_def *def, zm_report *report);
void zm_stage_destroy(zm_stage *stage);

typedef struct zm_game_settings {
    char title[256], author[128], id[64], language[24];
} zm_game_settings;

enum { ZM_DEATH_GAME_OVER, ZM_DEATH_RESPAWN };

typedef struct zm_flow_settings {
    char opening[200], before_stage[200], after_stage[200], ending[200];
    char title_menu[200], pause_menu[200], game_over_menu[200];
    int32_t death;
} zm_flow_settings;

typedef struct zm_theme_settings {
    char font[256], title_picture[256], title_logo[256];
    float font_size;
    zm_color text, accent, panel, backdrop;
} zm_theme_settings;

enum { ZM_MODE_PLATFORM, ZM_MODE_TOP_DOWN, ZM_MODE_GRID };
enum { ZM_EDGES_WALL, ZM_EDGES_OPEN };

typedef struct zm_world_settings {
    int32_t mode;
    int32_t unit;
    int32_t edges;
    float max_slope;
    float gravity;
    int32_t nudge;
} zm_world_settings;

typedef struct zm_grid_settings {
    bool gravity;
    float step_time, fall_time, hole_time;
} zm_grid_settings;

typedef struct zm_camera_settings {
    float height;
    float margin_x, margin_y;
    float smoothing;
    float look_ahead, look_ahead_time;
    float peek;
    float shake;
    float scroll_x, scroll_y;
    bool limits, carries;
} zm_camera_settings;

enum { ZM_SCALING_WHOLE, ZM_SCALING_FILL };
enum { ZM_ART_AUTO, ZM_ART_ALWAYS, ZM_ART_NEVER };

typedef struct zm_view_settings {
    int32_t width, height;
    int32_t scaling;
    int32_t terrain_art;
    zm_color background;
    bool hud, floor;
} zm_view_settings;

enum { ZM_MAX_BULLETS = 1 << 23 };
enum { ZM_VECTORS_AUTO, ZM_VECTORS_AVX2, ZM_VECTORS_BASELINE, ZM_VECTORS_NONE };

typedef struct zm_bullet_settings {
    int32_t limit, graze_score, cancel_score, vectors;
} zm_bullet_settings;

// The sections of game.ini that are not types. docs/reference.md describes each key.
typedef struct zm_config {
    zm_game_settings game;
    zm_flow_settings flow;
    zm_theme_settings theme;
    zm_world_settings world;
    zm_grid_settings grid;
    zm_camera_settings camera;
    zm_view_settings view;
    zm_bullet_settings bullets;
} zm_config;

typedef struct zm_section {
    const char *name;
    size_t offset; // In zm_config.
    zm_fields fields;
} zm_section;

// The field tables of zm_config, from index 0. NULL past the last.
const zm_section *zm_config_section(int index);

const zm_config *zm_stage_config(const zm_stage *stage);

// The map's extent in pixels.
zm_box zm_stage_bounds(const zm_stage *stage);

// False for points at different depths, or in different worlds, of an LDtk project. Those lie far
// apart in the map, with nothing between them.
bool zm_stage_adjoins(const zm_stage *stage, zm_point a, zm_point b);

// The map's cell that holds a point, in pixels.
zm_box zm_stage_cell(const zm_stage *stage, zm_point point);

// Its column and row, as the editor numbers them.
zm_point zm_stage_cell_number(const zm_stage *stage, zm_point point);

// Whether things fall: in platform mode, and in grid mode with gravity.
bool zm_stage_has_gravity(const zm_stage *stage);

// world.unit / 16: what to multiply a length by that was chosen for 16 px tiles.
float zm_stage_scale(const zm_stage *stage);

// The type that a class name stands for, or NULL.
const zm_type *zm_stage_type(const zm_stage *stage, const char *name);

// The same for the value of a ZM_CLASS field. NULL if it is unset.
const zm_type *zm_stage_class(const zm_stage *stage, zm_class number);

#endif
