// The standard library, without what reaches outside the game or differs from run to run.
#include <lualib.h>
#include <stdio.h>
#include <string.h>

#include "script/vm.h"

// The function that a wrapper stands in for runs in the wrapper's frame, so its errors have its
// name.
static int become_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

// Replaces a value that would be shown as its address.
static void name_by_stamp(lua_State *lua, int index) {
    if (lua_type(lua, index) < LUA_TTABLE)
        return;
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
        return;
    }
    lua_pushfstring(lua, "%s: #%I", luaL_typename(lua, index),
                    (lua_Integer)zm_stamp_of(lua, index));
    lua_replace(lua, index);
}

static int tostring(lua_State *lua) {
    name_by_stamp(lua, 1);
    return become_original(lua);
}

static int format(lua_State *lua) {
    for (const char *at = luaL_checkstring(lua, 1); (at = strchr(at, '%')) && at[1]; at++) {
        at += 1 + strspn(at + 1, "-+ #.0123456789");
        luaL_argcheck(lua, *at != 'p', 1, "%p would differ from run to run");
        if (!*at)
            break;
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        name_by_stamp(lua, i);
    return become_original(lua);
}

static int print(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    for (int i = 1, count = zm_max(1, lua_gettop(lua)); i <= count; i++) {
        name_by_stamp(lua, i);
        const char *text =
            lua_isnone(lua, i) ? lua_pushliteral(lua, "") : luaL_tolstring(lua, i, NULL);
        snprintf(vm->output + vm->output_size, sizeof vm->output - vm->output_size, "%s%c", text,
                 i < count ? '\t' : '\n');
        vm->output_size += strlen(vm->output + vm->output_size);
        lua_pop(lua, 1);
    }
    return 0;
}

static int setmetatable(lua_State *lua) {
    static const char *const timed[] = {"__gc", "__mode"};
    for (int i = 0; i < ZM_COUNT(timed) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, timed[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            zm_raise(lua, "%s cannot be used: it would differ from run to run", timed[i]);
        lua_pop(lua, 1);
    }
    return become_original(lua);
}

static int load(lua_State *lua) {
    if (lua_gettop(lua) < 3)
        lua_settop(lua, 3);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return become_original(lua);
}

// These loop in C, unwatched, as often as their numbers or their list's length say.
static int within_reason(lua_State *lua) {
    for (int i = 1; i <= lua_gettop(lua) && i <= lua_tointeger(lua, lua_upvalueindex(2)); i++) {
        double size = i == 1 && lua_istable(lua, 1) ? (double)luaL_len(lua, 1)
                                                    : (i > 1 ? lua_tonumber(lua, i) : 0);
        luaL_argcheck(lua, size < ZM_HEAP_SIZE && size > -ZM_HEAP_SIZE, i, "too large");
    }
    return become_original(lua);
}

static int watched_if_long(lua_State *lua) {
    if (lua_rawlen(lua, 1) > 64)
        zm_vm_look_soon(lua);
    return become_original(lua);
}

static zm_random *generator_of(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    return vm->world ? zm_world_random(vm->world) : &vm->random;
}

static int random_number(lua_State *lua) {
    zm_random *generator = generator_of(lua);
    uint64_t bits = (uint64_t)zm_random_bits(generator) << 32;
    bits |= zm_random_bits(generator);
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, (double)(bits >> 11) * 0x1p-53);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high || (count == 1 && high == 0), count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = (uint64_t)low + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static int randomseed(lua_State *lua) {
    if (!lua_isnoneornil(lua, 1))
        generator_of(lua)->state =
            (uint64_t)(lua_isinteger(lua, 1) ? lua_tointeger(lua, 1)
                                             : zm_round(luaL_checknumber(lua, 1)));
    return 0;
}

static const struct {
    const char *library, *name;
    lua_CFunction wrapper; // NULL removes it.
    int checked;           // For within_reason: how many arguments.
} changes[] = {
    {LUA_GNAME, "dofile"},
    {LUA_GNAME, "loadfile"},
    {LUA_GNAME, "collectgarbage"},
    {LUA_GNAME, "warn"},
    {LUA_GNAME, "require", zm_lua_require},
    {LUA_GNAME, "load", load},
    {LUA_GNAME, "print", print},
    {LUA_GNAME, "tostring", tostring},
    {LUA_GNAME, "setmetatable", setmetatable},

    {"string", "dump"},
    {"string", "format", format},
    {"string", "rep", within_reason, 2},
    {"string", "find", watched_if_long},
    {"string", "match", watched_if_long},
    {"string", "gsub", watched_if_long},
    {"string", "upper", watched_if_long},
    {"string", "lower", watched_if_long},
    {"string", "reverse", watched_if_long},
    {"table", "concat", watched_if_long},
    {"utf8", "len", watched_if_long},
    {"table", "move", within_reason, 3},
    {"table", "insert", within_reason, 1},
    {"table", "remove", within_reason, 1},
    {"math", "random", random_number},
    {"math", "randomseed", randomseed},
};

void zm_open_sandbox(lua_State *lua) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},  {"coroutine", luaopen_coroutine}, {"table", luaopen_table},
        {"string", luaopen_string}, {"math", luaopen_math},           {"utf8", luaopen_utf8}};
    for (int i = 0; i < ZM_COUNT(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    for (int i = 0; i < ZM_COUNT(changes); i++) {
        lua_getglobal(lua, changes[i].library);
        lua_getfield(lua, -1, changes[i].name);
        lua_pushinteger(lua, changes[i].checked);
        if (changes[i].wrapper) {
            lua_pushcclosure(lua, changes[i].wrapper, 2);
        } else {
            lua_pop(lua, 2);
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, changes[i].name);
        lua_pop(lua, 1);
    }
}
