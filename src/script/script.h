// What a script defines. It is settled by the first run, and shared by all worlds.
#ifndef ZM_SCRIPT_SCRIPT_H
#define ZM_SCRIPT_SCRIPT_H

#include "base/arena.h"
#include "base/file.h"
#include "formats/settings.h"
#include "zenmai/plan.h"
#include "zenmai/script.h"

// Functions that a type or a state may have.
typedef enum zm_callback {
    ZM_ON_SPAWN,
    ZM_ON_UPDATE,
    ZM_ON_RUN,
    ZM_ON_TOUCH,
    ZM_ON_HURT,
    ZM_ON_DIE,
    ZM_ON_LAUNCHED,
    ZM_ON_DRAW,
    ZM_ON_CHECK,
    ZM_ON_ENTER,
    ZM_ON_EXIT,
    ZM_CALLBACK_COUNT
} zm_callback;

extern const char *const zm_callback_names[ZM_CALLBACK_COUNT];

// In each entity of a scripted type, after its built-in base's struct and before its own fields.
typedef struct zm_scripted {
    float gravity, max_fall_speed; // Fields of a body that has no base.
    zm_vec scale;
    float rotation;
    zm_color tint;
    int32_t first_stroke, stroke_count;
    char animation[32]; // Empty for the usual one.
} zm_scripted;

// The start of the struct of a scripted terrain class.
typedef struct zm_script_terrain {
    float grip, speed, speed_y;
} zm_script_terrain;

// A field of a script's that points at another object of the map.
typedef struct zm_script_link {
    zm_link link;
    zm_box box;
    zm_path path;
} zm_script_link;

typedef struct zm_script_type {
    zm_type declared;
    const zm_type *native; // Its nearest base in C, with that one's bases folded in.
    const struct zm_script_type *parent;
    int32_t number;
    uint32_t callbacks; // A bit for each that it has.
    size_t scripted_at;
    int32_t first_state; // -1 for its base's.
    bool is_enemy;
    ZM_LIST(zm_setting) settings;
} zm_script_type;

typedef struct zm_module {
    const char *name; // From the game's folder, as in "enemies/bat.lua".
    const char *path;
    zm_bytes source;
} zm_module;

typedef struct zm_script_level {
    const char *name;
    zm_level *level;
} zm_script_level;

struct zm_script {
    zm_arena arena;
    zm_extension extension;
    ZM_LIST(zm_module) modules; // main.lua comes first.
    ZM_LIST(const zm_type *) types;
    int32_t base_count; // Of those, the ones that are not its own.
    ZM_LIST(zm_script_level) levels;
    ZM_LIST(zm_cutscene) cutscenes;
};

#endif
