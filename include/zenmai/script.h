// A game's Lua scripts. zm_game_load does all this by itself; docs/lua.md is the guide.
#ifndef ZENMAI_SCRIPT_H
#define ZENMAI_SCRIPT_H

#include "zenmai/cutscene.h"
#include "zenmai/world.h"

typedef struct zm_script zm_script;

// Reads a main.lua and what it requires, and runs it to learn what it defines. Its types may be
// built on those in `bases` as well as the built-in ones. The settings of its
// types are added to `settings`. It must outlive the stages that use it.
zm_script *zm_script_load(const char *path, zm_types bases, zm_settings *settings,
                          zm_report *report);
void zm_script_destroy(zm_script *script);

// For a zm_stage_def: `bases` and then its own types; and what runs it anew in each world.
zm_types zm_script_types(const zm_script *script);
const zm_extension *zm_script_extension(const zm_script *script);

zm_cutscenes zm_script_cutscenes(const zm_script *script);

// The levels that it built, from index 0. The caller owns the level. NULL past the last.
zm_level *zm_script_take_level(zm_script *script, int index, const char **name);

// These are for a world whose stage has a script's extension, or none.

// After an error no more of the script runs, unless the world is restored to before it. Returns
// whether there was one, and adds it to the report.
bool zm_script_failed(const zm_world *world, zm_report *report);

// Reports what the types' `check` functions say of the map. They may change the world.
void zm_script_check(zm_world *world, zm_report *report);
// zm.save as JSON, for a zm_world_def's data. The caller frees it. NULL if there is none.
char *zm_script_saved_data(zm_world *world);
// What it has printed since the last call. Good until the next step.
const char *zm_script_take_output(zm_world *world);

#endif
