// pairs, next and table.sort, whose order in plain Lua depends on addresses and the clock.
#include <string.h>

#include "script/vm.h"

uint64_t zm_stamp_of(lua_State *lua, int index) {
    const zm_heap *heap = &zm_vm_of(lua)->heap;
    const char *block = lua_topointer(lua, index);
    if (lua_type(lua, index) == LUA_TTHREAD)
        block -= LUA_EXTRASPACE;
    // A C function with no upvalues has no block.
    return (uintptr_t)block > (uintptr_t)heap->start && (uintptr_t)block < (uintptr_t)heap->top
               ? *zm_heap_stamp(block)
               : 0;
}

// Numbers, then texts, then booleans, then the rest as they were made.
static int rank_of(int type) {
    return type == LUA_TNUMBER ? 0 : (type == LUA_TSTRING ? 1 : (type == LUA_TBOOLEAN ? 2 : 3));
}

static bool key_precedes(lua_State *lua, int a, int b) {
    int rank = rank_of(lua_type(lua, a));
    if (rank != rank_of(lua_type(lua, b)))
        return rank < rank_of(lua_type(lua, b));
    if (rank == rank_of(LUA_TBOOLEAN))
        return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    return rank == rank_of(LUA_TTABLE) ? zm_stamp_of(lua, a) < zm_stamp_of(lua, b)
                                       : lua_compare(lua, a, b, LUA_OPLT);
}

// For table.sort, whose second argument may be a function.
static bool value_precedes(lua_State *lua, int a, int b) {
    if (lua_isnil(lua, 2))
        return lua_compare(lua, a, b, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, a);
    lua_pushvalue(lua, b);
    lua_call(lua, 2, 1);
    bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

typedef bool comparison(lua_State *lua, int a, int b);

// A stable merge sort of the list on top of the stack, which a new one may replace.
static void sort_list(lua_State *lua, lua_Integer count, comparison *precedes) {
    int from = lua_gettop(lua);
    if (count > 64)
        zm_vm_look_soon(lua);
    lua_createtable(lua, count > 1 ? (int)count : 0, 0);
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer out = 1; out <= count;) {
            lua_Integer left = out;
            lua_Integer middle = left + run <= count ? left + run : count + 1;
            lua_Integer end = middle + run <= count ? middle + run : count + 1;
            for (lua_Integer right = middle; out < end; out++) {
                lua_rawgeti(lua, from, left);
                lua_rawgeti(lua, from, right);
                bool takes_right =
                    left == middle || (right < end && precedes(lua, from + 3, from + 2));
                lua_remove(lua, takes_right ? -2 : -1);
                lua_rawseti(lua, from + 1, out);
                *(takes_right ? &right : &left) += 1;
            }
        }
        lua_insert(lua, from);
    }
    lua_pop(lua, 1);
}

lua_Integer zm_push_keys(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    luaL_checkstack(lua, 10, NULL);
    lua_newtable(lua);
    lua_Integer count = 0;
    bool is_list = true;
    for (lua_pushnil(lua); lua_next(lua, table); lua_rawseti(lua, -3, count)) {
        lua_copy(lua, -2, -1);
        count++;
        is_list &= lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == count;
    }
    if (!is_list)
        sort_list(lua, count, key_precedes);
    return count;
}

// Its upvalues are the table, its keys and how many are done. It skips those removed meanwhile.
static int step(lua_State *lua) {
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    for (lua_settop(lua, 0); lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL;
         lua_settop(lua, 0)) {
        lua_pushvalue(lua, 1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            break;
    }
    lua_pushinteger(lua, done);
    lua_replace(lua, lua_upvalueindex(3));
    return lua_gettop(lua);
}

static void push_traversal(lua_State *lua, int table) {
    lua_pushvalue(lua, table);
    zm_push_keys(lua, table);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step, 3);
}

static int pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    push_traversal(lua, 1);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

// Pushes the least key after the one at index 2, or nil.
static void push_next_by_search(lua_State *lua) {
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        if ((lua_isnil(lua, 2) || key_precedes(lua, 2, -2)) &&
            (lua_isnil(lua, -3) || key_precedes(lua, -2, -3)))
            lua_copy(lua, -2, -3);
}

// Whether the traversal on top of the stack is of the table at index 1, and at the key at 2.
static bool is_at_key(lua_State *lua) {
    int top = lua_gettop(lua);
    lua_getupvalue(lua, top, 1);
    lua_getupvalue(lua, top, 2);
    lua_getupvalue(lua, top, 3);
    lua_rawget(lua, top + 2);
    bool is_there = lua_rawequal(lua, 1, top + 1) && lua_rawequal(lua, 2, -1);
    lua_settop(lua, top);
    return is_there;
}

// A search for each key would make a loop over them quadratic, so one traversal is kept going.
static int next(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_TRAVERSAL) == LUA_TFUNCTION && !lua_isnil(lua, 2) &&
        is_at_key(lua)) {
        lua_call(lua, 0, LUA_MULTRET);
        return lua_gettop(lua) - 2;
    }
    // The last table whose first key was asked for stands there until its second is.
    bool is_second = lua_rawequal(lua, 1, 3) && !lua_isnil(lua, 2);
    if (lua_isnil(lua, 2) || is_second) {
        if (is_second) {
            push_traversal(lua, 1);
            for (int i = 0; i < 2; i++) {
                lua_pushvalue(lua, -1);
                lua_call(lua, 0, 0);
            }
        } else {
            lua_pushvalue(lua, 1);
        }
        zm_shelf_set(lua, ZM_SHELF_SINGLES, ZM_TRAVERSAL);
    }
    push_next_by_search(lua);
    lua_pushvalue(lua, -1);
    return lua_rawget(lua, 1) == LUA_TNIL ? 1 : 2;
}

static int sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_settop(lua, 2);
    lua_Integer count = luaL_len(lua, 1);
    luaL_argcheck(lua, count < ZM_HEAP_SIZE / 8, 1, "the list is too long");
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    sort_list(lua, count, value_precedes);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

void zm_open_order(lua_State *lua) {
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "next", next);
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
