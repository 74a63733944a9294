// The walkers as a Lua type, beside the same interpreter running walkers with their own collision.
#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>

#include "walkers.h"

enum { START = 1, RUN };

static tally run_plain_for(lua_State *lua, int ticks) {
    lua_pushvalue(lua, RUN);
    lua_pushinteger(lua, ticks);
    lua_call(lua, 1, 2);
    tally so_far = {(long)lua_tointeger(lua, -2), (long)lua_tointeger(lua, -1)};
    lua_pop(lua, 2);
    return so_far;
}

static void prepare_plain(void *lua) {
    lua_pushvalue(lua, START);
    lua_call(lua, 0, 0);
    run_plain_for(lua, WARM_UP_TICKS);
}

static void run_plain(void *lua) {
    run_plain_for(lua, TIMED_TICKS);
}

result measure_lua_walkers(int count) {
    zm_settings *settings = need(zm_settings_create());
    zm_script *script =
        need(zm_script_load(ZENMAI_BENCH "/walker.lua", (zm_types){0}, settings, NULL));
    match ours = {walkers_level((scene){count}), .ticks = TIMED_TICKS};
    ours.stage = need(zm_stage_create(ours.level,
                                      &(zm_stage_def){zm_kit_types(), zm_script_types(script),
                                                      settings, zm_script_extension(script)},
                                      NULL));
    ours.world = need(zm_world_create(ours.stage, 0));
    match_warm_up(&ours, WARM_UP_TICKS);
    lua_State *lua = need(luaL_newstate());
    need(luaL_dofile(lua, ZENMAI_BENCH "/walker_plain.lua") ? NULL : lua);

    result measured = race(match_contender(&ours), (contender){prepare_plain, run_plain, lua}, 7,
                           (double)count * TIMED_TICKS);
    char *rest;
    tally own = {strtol(zm_script_take_output(ours.world), &rest, 10)};
    own.jumps = strtol(rest, NULL, 10);
    measured.mismatch = compare_tallies(own, run_plain_for(lua, 0));
    lua_close(lua);
    match_destroy(&ours);
    zm_script_destroy(script);
    zm_settings_destroy(settings);
    return measured;
}
