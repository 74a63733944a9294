// An entity in Lua is a table, which holds whatever the script puts in it. Its properties, fields
// and methods come through its metatable, and its handle is in the table's stamp, out of reach.
#include <string.h>

#include "script/vm.h"
#include "zenmai/kit.h"

static const uint64_t entity_bit = (uint64_t)1 << 63;

static uint64_t stamp_for(zm_handle handle) {
    return entity_bit | (uint64_t)handle.slot << 31 | (handle.generation & INT32_MAX);
}

// 0 if the value is no entity.
static uint64_t stamp_at(lua_State *lua, int index) {
    uint64_t stamp =
        lua_type(lua, index) == LUA_TTABLE ? *zm_heap_stamp(lua_topointer(lua, index)) : 0;
    return stamp & entity_bit ? stamp : 0;
}

bool zm_is_entity(lua_State *lua, int index) {
    return stamp_at(lua, index) != 0;
}

zm_entity *zm_to_entity(lua_State *lua, int index) {
    uint64_t stamp = stamp_at(lua, index);
    return stamp ? zm_entity_get(zm_vm_of(lua)->world,
                                 (zm_handle){(uint32_t)(stamp >> 31), (uint32_t)stamp & INT32_MAX})
                 : NULL;
}

zm_entity *zm_check_entity(lua_State *lua, int index) {
    zm_entity *entity = zm_to_entity(lua, index);
    if (entity)
        return entity;
    if (!zm_is_entity(lua, index))
        zm_raise(lua, "an entity is needed, not %s%s", luaL_typename(lua, index),
                 index == 1 ? "; call a method with a colon, as in self:move()" : "");
    luaL_getmetafield(lua, index, "__name");
    zm_raise(lua, "this %s has been removed; check its `exists` first", lua_tostring(lua, -1));
}

void *zm_check_built_on(lua_State *lua, int index, const zm_type *base) {
    zm_entity *entity = zm_check_entity(lua, index);
    const zm_type *type = zm_entity_type(zm_vm_of(lua)->world, entity);
    if (!zm_type_is(type, base) || type->size < base->size)
        zm_raise(lua, "this needs a type whose base is \"%s\", which %s is not", base->name,
                 type->name);
    return entity;
}

// Pushes what the key at index 2 means to a type: a property's number, a field, or false. The
// upvalues are a cache of that, and the type.
static int push_meaning(lua_State *lua) {
    lua_pushvalue(lua, 2);
    int kind = lua_rawget(lua, lua_upvalueindex(1));
    if (kind != LUA_TNIL || lua_type(lua, 2) != LUA_TSTRING)
        return kind;
    lua_pop(lua, 1);
    const zm_type *type = lua_touserdata(lua, lua_upvalueindex(2));
    const char *name = lua_tostring(lua, 2);
    const zm_field *field = zm_fields_find(type->fields, name);
    // An emitter's or a laser's own fields of these names come first.
    bool yields = field && zm_choice_index("angle, tint, ghost", name) >= 0;
    if (zm_property_number(type, name) >= 0 && !yields)
        lua_pushinteger(lua, zm_property_number(type, name));
    else if (field && strcmp(field->name, name) == 0)
        lua_pushlightuserdata(lua, (void *)field);
    else
        lua_pushboolean(lua, false);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, lua_upvalueindex(1));
    return lua_type(lua, -1);
}

static int push_method(lua_State *lua) {
    const zm_script_type *type = lua_touserdata(lua, lua_upvalueindex(3));
    for (bool is_last = false; !is_last; type = type ? type->parent : NULL) {
        is_last = !type;
        zm_shelf_get(lua, type ? ZM_SHELF_DEFINITIONS : ZM_SHELF_SINGLES,
                     type ? (uint32_t)type->number : ZM_METHODS);
        lua_pushvalue(lua, 2);
        if (lua_rawget(lua, -2) == LUA_TFUNCTION) {
            // From now on the interpreter finds it with no call.
            lua_pushvalue(lua, 2);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, 1);
            return 1;
        }
        lua_pop(lua, 2);
    }
    return 0;
}

static int get(lua_State *lua) {
    int kind = push_meaning(lua);
    if (kind == LUA_TNUMBER) {
        int number = (int)lua_tointeger(lua, -1);
        zm_property_push(lua, number == ZM_EXISTS ? zm_to_entity(lua, 1) : zm_check_entity(lua, 1),
                         number);
    } else if (kind == LUA_TLIGHTUSERDATA) {
        zm_field_push(lua, lua_touserdata(lua, -1), zm_check_entity(lua, 1));
    } else {
        return push_method(lua);
    }
    return 1;
}

static int set(lua_State *lua) {
    int kind = push_meaning(lua);
    if (kind == LUA_TNUMBER) {
        zm_property_take(lua, zm_check_entity(lua, 1), (int)lua_tointeger(lua, -1), 3);
    } else if (kind == LUA_TLIGHTUSERDATA) {
        const zm_field *field = lua_touserdata(lua, -1);
        zm_entity *entity = zm_check_entity(lua, 1);
        zm_field_take(lua, field, entity, 3);
        // Such as its width.
        if (field->offset < sizeof(zm_box))
            zm_entity_set_surface(zm_vm_of(lua)->world, entity, entity->surface);
    } else {
        lua_settop(lua, 3);
        lua_rawset(lua, 1);
    }
    return 0;
}

static int describe(lua_State *lua) {
    const zm_type *type = lua_touserdata(lua, lua_upvalueindex(2));
    lua_pushfstring(lua, "%s: #%d", type->name, (int)(zm_stamp_of(lua, 1) >> 31 & 0xffffff));
    return 1;
}

static void push_metatable(lua_State *lua, const zm_entity *entity) {
    const zm_world *world = zm_vm_of(lua)->world;
    const zm_type *type = zm_entity_type(world, entity);
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, type) == LUA_TTABLE)
        return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, (void *)type);
    lua_pushlightuserdata(lua, (void *)zm_script_type_of(world, entity));
    luaL_setfuncs(
        lua,
        (const luaL_Reg[]){{"__index", get}, {"__newindex", set}, {"__tostring", describe}, {NULL}},
        3);
    lua_pushstring(lua, type->name);
    lua_setfield(lua, -2, "__name");
    // With these functions, a script could read one type's fields from another's entity.
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, type);
}

void zm_push_entity(lua_State *lua, const zm_entity *entity) {
    if (!entity) {
        lua_pushnil(lua);
        return;
    }
    if (zm_shelf_get(lua, ZM_SHELF_ENTITIES, entity->handle.slot) == LUA_TTABLE &&
        *zm_heap_stamp(lua_topointer(lua, -1)) == stamp_for(entity->handle))
        return;
    lua_pop(lua, 1);
    luaL_checkstack(lua, 10, NULL);
    lua_newtable(lua);
    *zm_heap_stamp(lua_topointer(lua, -1)) = stamp_for(entity->handle);
    push_metatable(lua, entity);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    zm_shelf_set(lua, ZM_SHELF_ENTITIES, entity->handle.slot);
}
