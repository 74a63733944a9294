// zm.save, to JSON and back. A table is an object whose keys start with "#" if they are numbers; a
// text that starts so gets another.
#include <cjson/cJSON.h>
#include <math.h>
#include <stdio.h>

#include "script/vm.h"

enum { DEEPEST = 50, MOST_VALUES = 1000000 };

static void push_json(lua_State *lua, const cJSON *value) {
    luaL_checkstack(lua, 4, NULL);
    if (cJSON_IsString(value)) {
        lua_pushstring(lua, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        zm_push_number(lua, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(lua, cJSON_IsTrue(value));
    } else {
        lua_newtable(lua);
        for (const cJSON *member = value ? value->child : NULL; member && member->string;
             member = member->next) {
            const char *key = member->string + (*member->string == '#');
            if (key == member->string || !lua_stringtonumber(lua, key))
                lua_pushstring(lua, key);
            push_json(lua, member);
            lua_rawset(lua, -3);
        }
    }
}

static int set_saved(lua_State *lua) {
    lua_getglobal(lua, "zm");
    push_json(lua, lua_touserdata(lua, 1));
    lua_setfield(lua, -2, "save");
    return 0;
}

void zm_vm_set_saved(zm_vm *vm, const char *text) {
    cJSON *data = text ? cJSON_Parse(text) : NULL;
    zm_vm_protect(vm, set_saved, data);
    cJSON_Delete(data);
}

typedef struct writer {
    cJSON *root;
    int32_t count;
} writer;

// Adds the table on top of the stack to an object that the root owns already, so that an error
// leaks nothing.
static void add_members(lua_State *lua, writer *w, cJSON *object, const char *name, int depth) {
    if (depth == DEEPEST || zm_is_entity(lua, -1))
        zm_raise(lua, "`%s` in zm.save cannot be saved: it is an entity, or holds itself", name);
    luaL_checkstack(lua, 12, NULL);
    int table = lua_gettop(lua);
    for (lua_Integer i = 1, count = zm_push_keys(lua, table); i <= count;
         i++, lua_settop(lua, table + 1)) {
        int key_type = lua_rawgeti(lua, table + 1, i);
        lua_pushvalue(lua, -1);
        int type = lua_rawget(lua, table);
        const char *text =
            key_type == LUA_TSTRING || key_type == LUA_TNUMBER ? lua_tostring(lua, -2) : "?";
        const char *key =
            lua_pushfstring(lua, "%s%s", key_type == LUA_TNUMBER || *text == '#' ? "#" : "", text);
        lua_insert(lua, -2);
        if ((key_type != LUA_TSTRING && key_type != LUA_TNUMBER) || type > LUA_TTABLE ||
            !isfinite(type == LUA_TNUMBER ? lua_tonumber(lua, -1) : 0) || ++w->count > MOST_VALUES)
            zm_raise(lua,
                     "`%s` in zm.save cannot be saved: it may hold up to a million numbers, texts, "
                     "booleans and tables, under numbers and texts",
                     text);
        if (type == LUA_TTABLE)
            add_members(lua, w, cJSON_AddObjectToObject(object, key), text, depth + 1);
        else if (type == LUA_TSTRING)
            cJSON_AddStringToObject(object, key, lua_tostring(lua, -1));
        else if (type == LUA_TNUMBER)
            cJSON_AddNumberToObject(object, key, lua_tonumber(lua, -1));
        else
            cJSON_AddBoolToObject(object, key, lua_toboolean(lua, -1));
    }
    lua_settop(lua, table);
}

static int write_saved(lua_State *lua) {
    writer *w = lua_touserdata(lua, 1);
    if (lua_getglobal(lua, "zm") != LUA_TTABLE || lua_getfield(lua, -1, "save") != LUA_TTABLE)
        zm_raise(lua, "zm.save must be a table");
    add_members(lua, w, w->root, "save", 0);
    return 0;
}

char *zm_script_saved_data(zm_world *world) {
    zm_vm *vm = zm_world_memory(world);
    writer w = {vm ? cJSON_CreateObject() : NULL};
    if (w.root)
        zm_vm_protect(vm, write_saved, &w);
    char *text = w.root && !vm->failed ? cJSON_PrintUnformatted(w.root) : NULL;
    cJSON_Delete(w.root);
    return text;
}
