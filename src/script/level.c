// zm.stage: a level from an array.
#include <string.h>

#include "script/vm.h"

enum { NAME = 1, ROWS, LEGEND, CELL_SIZE, VALUES, LARGEST_SIDE = 4096 };

// The grid's value for the symbol on top of the stack, which it pops.
static uint8_t value_of(lua_State *lua, zm_grid *grid, int *used) {
    int symbol = lua_gettop(lua);
    lua_pushvalue(lua, symbol);
    if (lua_rawget(lua, VALUES) == LUA_TNIL) {
        lua_pushvalue(lua, symbol);
        bool is_known = lua_rawget(lua, LEGEND) == LUA_TSTRING;
        const char *class = lua_tostring(lua, -1);
        const char *text = luaL_tolstring(lua, symbol, NULL);
        if (!is_known && !(strlen(text) == 1 && strchr(" .0", *text)))
            zm_raise(lua, "the legend has no class for \"%s\"; a space, a dot and 0 are empty",
                     text);
        if (is_known && *used == UINT8_MAX)
            zm_raise(lua, "a legend may have 255 symbols");
        grid->classes[is_known ? ++*used : 0] = is_known ? class : NULL;
        lua_pushinteger(lua, is_known ? *used : 0);
        lua_pushvalue(lua, symbol);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, VALUES);
    }
    uint8_t value = (uint8_t)lua_tointeger(lua, -1);
    lua_settop(lua, symbol - 1);
    return value;
}

// Reads the row on top of the stack, a text or a list, and returns its length. `cells` may be NULL.
static int32_t read_row(lua_State *lua, zm_grid *grid, uint8_t *cells, int *used) {
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
    if (!text && !lua_istable(lua, -1))
        zm_raise(lua, "each row must be a text or a list");
    int32_t count = 0;
    for (; text ? *text : count < (lua_Integer)lua_rawlen(lua, -1); count++) {
        size_t length = 1;
        while (text && (text[length] & 0xc0) == 0x80)
            length++;
        if (text)
            text += strlen(lua_pushlstring(lua, text, length));
        else
            lua_rawgeti(lua, -1, count + 1);
        uint8_t value = value_of(lua, grid, used);
        if (count == LARGEST_SIDE)
            zm_raise(lua, "a stage may be %d cells each way", LARGEST_SIDE);
        if (cells)
            cells[count] = value;
    }
    lua_pop(lua, 1);
    return count;
}

int zm_lua_stage(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    const char *name = luaL_checkstring(lua, NAME);
    luaL_checktype(lua, ROWS, LUA_TTABLE);
    luaL_checktype(lua, LEGEND, LUA_TTABLE);
    if (vm->world)
        zm_raise(lua, "stages must be built while the script loads");
    if (!vm->learner)
        return 0;
    if (lua_rawlen(lua, ROWS) > LARGEST_SIDE)
        zm_raise(lua, "a stage may be %d cells each way", LARGEST_SIDE);
    zm_grid grid = {0, (int32_t)lua_rawlen(lua, ROWS),
                    (int32_t)zm_optional_float(lua, CELL_SIZE, 16)};
    lua_settop(lua, CELL_SIZE);
    lua_newtable(lua);
    int used = 0;
    for (int32_t y = 0; y < grid.height; y++) {
        lua_rawgeti(lua, ROWS, y + 1);
        grid.width = zm_max(grid.width, read_row(lua, &grid, NULL, &used));
    }
    size_t size = (size_t)grid.width * (size_t)grid.height;
    uint8_t *cells = memset(lua_newuserdatauv(lua, size, 0), 0, size);
    for (int32_t y = 0; y < grid.height; y++) {
        lua_rawgeti(lua, ROWS, y + 1);
        read_row(lua, &grid, cells + y * grid.width, &used);
    }
    grid.cells = cells;
    zm_script_level built = {zm_arena_string(&vm->learner->arena, name),
                             zm_level_from_grid(&grid, vm->report)};
    if (!built.level || !ZM_APPEND(&vm->learner->arena, vm->learner->levels, built)) {
        zm_level_destroy(built.level);
        zm_raise(lua, "the stage \"%s\" cannot be built", name);
    }
    return 0;
}
