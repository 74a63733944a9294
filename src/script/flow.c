// Cutscenes, and what else a script asks of the game.
#include <string.h>

#include "base/field.h"
#include "script/vm.h"

enum { NAME = 1, STEPS, MOST_STEPS = 2000, LONGEST_REQUEST = 600 };

static void read_step(lua_State *lua, zm_cutscene_step *step) {
    zm_fields fields = zm_cutscene_step_fields();
    if (lua_type(lua, -1) == LUA_TSTRING) {
        zm_field_take(lua, zm_fields_find(fields, "say"), step, lua_gettop(lua));
        return;
    }
    if (!lua_istable(lua, -1))
        zm_raise(lua, "each step of a cutscene must be a table, or words to say");
    int table = lua_gettop(lua);
    for (lua_Integer i = 1, count = zm_push_keys(lua, table); i <= count;
         i++, lua_settop(lua, table + 1))
        zm_field_take(lua, zm_check_key(lua, table, i, fields, "a step"), step, table + 2);
}

static int cutscene(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    const char *name = luaL_checkstring(lua, NAME);
    luaL_checktype(lua, STEPS, LUA_TTABLE);
    int count = (int)lua_rawlen(lua, STEPS);
    if (vm->world || count > MOST_STEPS)
        zm_raise(lua, "a cutscene must be made while the script loads, with at most %d steps",
                 MOST_STEPS);
    if (!vm->learner)
        return 0;
    zm_arena *arena = &vm->learner->arena;
    zm_cutscene_step *steps = ZM_NEW(arena, zm_cutscene_step, count + 1);
    zm_origin origin = zm_vm_origin(lua);
    if (!steps || !ZM_APPEND(arena, vm->learner->cutscenes,
                             (zm_cutscene){zm_arena_string(arena, name), steps, count, origin.file,
                                           origin.line}))
        zm_raise(lua, "out of memory");
    for (int i = 0; i < count; i++, lua_settop(lua, STEPS)) {
        lua_rawgeti(lua, STEPS, i + 1);
        read_step(lua, &steps[i]);
    }
    return 0;
}

// With the text on top of the stack.
static void request(lua_State *lua, const char *name) {
    if (lua_rawlen(lua, -1) > LONGEST_REQUEST)
        zm_raise(lua, "the text is longer than %d bytes", LONGEST_REQUEST);
    zm_world_request(zm_check_world(lua), name, zm_lasting_text(lua, lua_gettop(lua)));
}

static int request_named(lua_State *lua) {
    lua_pushstring(lua, luaL_optstring(lua, 1, "none"));
    request(lua, lua_tostring(lua, lua_upvalueindex(1)));
    return 0;
}

static int play(lua_State *lua) {
    luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    request(lua, "cutscene");
    return zm_task_pause(lua);
}

static int say(lua_State *lua) {
    lua_pushfstring(lua, "%s\t%s", luaL_optstring(lua, 2, ""), luaL_checkstring(lua, 1));
    request(lua, "say");
    return zm_task_pause(lua);
}

void zm_open_flow(lua_State *lua) {
    static const char *const requests[] = {"go", "music", "sound"};
    luaL_setfuncs(
        lua, (const luaL_Reg[]){{"cutscene", cutscene}, {"play", play}, {"say", say}, {NULL}}, 0);
    for (int i = 0; i < ZM_COUNT(requests); i++) {
        lua_pushstring(lua, requests[i]);
        lua_pushcclosure(lua, request_named, 1);
        lua_setfield(lua, -2, requests[i]);
    }
}
