// The fields that a script declares, and reading and writing any type's fields.
#include <math.h>
#include <string.h>

#include "base/field.h"
#include "script/vm.h"
#include "zenmai/channel.h"

enum { TEXT_SIZE = 96, MOST_FIELDS = 250 };

void zm_declare_setting(lua_State *lua, zm_script_type *type, const char *key) {
    zm_arena *arena = &zm_vm_of(lua)->learner->arena;
    if (lua_type(lua, -1) >= LUA_TTABLE)
        zm_raise(lua,
                 "`%s` must be a number, a text or a boolean. Give an entity tables in `spawn`",
                 key);
    zm_setting setting = {type->declared.name, zm_arena_string(arena, key),
                          zm_arena_string(arena, luaL_tolstring(lua, -1, NULL)), zm_vm_origin(lua)};
    if (!ZM_APPEND(arena, type->settings, setting) || arena->failed)
        zm_raise(lua, "out of memory");
    lua_pop(lua, 2);
}

static zm_field_type type_of_default(lua_State *lua) {
    if (lua_isboolean(lua, -1))
        return ZM_FIELD_BOOL;
    return lua_type(lua, -1) == LUA_TSTRING ? ZM_FIELD_TEXT : ZM_FIELD_FLOAT;
}

static const char *joined_choices(lua_State *lua, int list) {
    luaL_checktype(lua, list, LUA_TTABLE);
    zm_arena *arena = &zm_vm_of(lua)->learner->arena;
    const char *all = NULL;
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) == LUA_TSTRING && i <= MOST_FIELDS;
         i++, lua_pop(lua, 2))
        all = zm_arena_format(arena, "%s%s%s", all ? all : "", all ? ", " : "",
                              luaL_gsub(lua, lua_tostring(lua, -1), ",", " "));
    if (!all)
        zm_raise(lua, "`choices` must be a list of names");
    return all;
}

// Reads the long form, which is on top of the stack, and leaves its default there instead.
static void read_details(lua_State *lua, zm_field *field) {
    int details = lua_gettop(lua);
    lua_getfield(lua, details, "default");
    field->type = type_of_default(lua);
    if (lua_getfield(lua, details, "choices") != LUA_TNIL) {
        field->type = ZM_FIELD_CHOICE;
        field->choices = joined_choices(lua, lua_gettop(lua));
    }
    lua_getfield(lua, details, "type");
    int type = zm_check_choice(
        lua, -1, "boolean, integer, number, choice, color, text, link, channel, class, pattern",
        (int)field->type);
    field->type = type > ZM_FIELD_CLASS ? ZM_FIELD_TEXT : (zm_field_type)type;
    field->unit = type > ZM_FIELD_CLASS ? ZM_BULLET_PATTERN : ZM_NO_UNIT;
    if (field->type == ZM_FIELD_CHOICE && !field->choices)
        zm_raise(lua, "the field `%s` needs its `choices`", field->name);
    lua_getfield(lua, details, "min");
    field->min = zm_optional_float(lua, -1, (float)field->min);
    lua_getfield(lua, details, "max");
    field->max = zm_optional_float(lua, -1, (float)field->max);
    if (lua_getfield(lua, details, "help") == LUA_TSTRING)
        field->help = zm_arena_string(&zm_vm_of(lua)->learner->arena, lua_tostring(lua, -1));
    lua_copy(lua, details + 1, details);
    lua_settop(lua, details);
}

static size_t size_of(const zm_field *field) {
    if (field->unit == ZM_BULLET_PATTERN)
        return ZM_PATTERN_TEXT;
    if (field->type == ZM_FIELD_LINK)
        return sizeof(zm_script_link);
    return field->type == ZM_FIELD_TEXT ? TEXT_SIZE : sizeof(int32_t);
}

// From the value on top of the stack, which it pops.
static zm_field declare(lua_State *lua, zm_script_type *type, const char *name) {
    zm_field field = {name,           type->declared.size, type_of_default(lua),
                      .min = -ZM_FAR, .max = ZM_FAR,       .help = ""};
    if (lua_istable(lua, -1))
        read_details(lua, &field);
    field.initial = field.type == ZM_FIELD_COLOR ? ZM_WHITE : 0;
    if (field.type == ZM_FIELD_INT || field.type == ZM_FIELD_FLOAT) {
        field.initial = fmax(field.min, fmin(0, field.max));
    } else {
        field.min = 0;
        field.max = field.type == ZM_FIELD_TEXT ? (double)size_of(&field)
                                                : (field.type == ZM_FIELD_BOOL ? 1 : INT32_MAX);
    }
    type->declared.size += size_of(&field);
    if (lua_isnil(lua, -1))
        lua_pop(lua, 1);
    else
        zm_declare_setting(lua, type, name);
    return field;
}

static bool is_inherited(const zm_type *base, const char *name) {
    while (base && !zm_fields_find(base->fields, name))
        base = base->base;
    return base != NULL;
}

void zm_declare_fields(lua_State *lua, zm_script_type *type) {
    zm_vm *vm = zm_vm_of(lua);
    if (lua_getfield(lua, 2, "fields") == LUA_TNIL)
        lua_newtable(lua);
    int table = lua_gettop(lua);
    lua_Integer count = lua_istable(lua, table) ? zm_push_keys(lua, table) : -1;
    if (count < 0 || count > MOST_FIELDS)
        zm_raise(lua, "`fields` must be a table of at most %d names and defaults", MOST_FIELDS);
    zm_field *items = ZM_NEW(&vm->learner->arena, zm_field, count + 3);
    if (!items)
        zm_raise(lua, "out of memory");
    int used = 0;
    if (type->declared.placement == ZM_PLACE_TERRAIN)
        for (; used < zm_script_terrain_fields().count; used++)
            items[used] = zm_script_terrain_fields().items[used];
    else if (!is_inherited(type->declared.base, "hp"))
        items[used++] = (zm_field){"hp",
                                   offsetof(zm_entity, hp),
                                   ZM_FIELD_FLOAT,
                                   ZM_NO_UNIT,
                                   1,
                                   0.001,
                                   ZM_FAR,
                                   NULL,
                                   "Its health."};
    if (!type->declared.base && type->declared.placement == ZM_PLACE_BODY) {
        items[used++] = (zm_field){"gravity",
                                   type->scripted_at + offsetof(zm_scripted, gravity),
                                   ZM_FIELD_FLOAT,
                                   ZM_ACCELERATION,
                                   0,
                                   0,
                                   ZM_FAR,
                                   NULL,
                                   "How hard it falls when it moves."};
        items[used++] = (zm_field){"max_fall_speed",
                                   type->scripted_at + offsetof(zm_scripted, max_fall_speed),
                                   ZM_FIELD_FLOAT,
                                   ZM_SPEED,
                                   400,
                                   0,
                                   ZM_FAR,
                                   NULL,
                                   "The fastest that it falls."};
    }
    const zm_fields given = {items, used};
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, table + 1, i) != LUA_TSTRING)
            zm_raise(lua, "write `fields` as names and defaults, as in { speed = 40 }");
        const char *name = zm_arena_string(&vm->learner->arena, lua_tostring(lua, -1));
        if (!name)
            zm_raise(lua, "out of memory");
        lua_rawget(lua, table);
        if (is_inherited(type->declared.base, name) || zm_fields_find(given, name))
            zm_declare_setting(lua, type, name);
        else if (zm_property_number(&type->declared, name) >= 0)
            zm_raise(lua, "every entity has `%s` already; give the field another name", name);
        else
            items[used++] = declare(lua, type, name);
    }
    type->declared.fields = (zm_fields){items, used};
}

void zm_field_push(lua_State *lua, const zm_field *field, const void *owner) {
    const zm_world *world = zm_vm_of(lua)->world;
    double value = field->type == ZM_FIELD_TEXT ? 0 : zm_field_get(field, owner);
    const zm_type *class = NULL;
    char text[16];
    switch (field->type) {
    case ZM_FIELD_BOOL:
        lua_pushboolean(lua, value != 0);
        break;
    case ZM_FIELD_TEXT:
        lua_pushstring(lua, (const char *)owner + field->offset);
        break;
    case ZM_FIELD_CHOICE:
        zm_push_choice(lua, field->choices, (int)value);
        break;
    case ZM_FIELD_COLOR:
        snprintf(text, sizeof text, "#%08x", (unsigned)value);
        lua_pushstring(lua, text);
        break;
    case ZM_FIELD_LINK:
        zm_push_entity(lua, zm_link_entity(world, (zm_link)value));
        break;
    case ZM_FIELD_CHANNEL:
        lua_pushstring(lua, zm_channel_name(zm_world_stage(world), (zm_channel)value));
        break;
    case ZM_FIELD_CLASS:
        class = zm_stage_class(zm_world_stage(world), (zm_class)value);
        lua_pushstring(lua, class ? class->name : NULL);
        break;
    default:
        zm_push_number(lua, value);
    }
}

static bool take_class(lua_State *lua, const zm_field *field, zm_entity *owner, int index) {
    const zm_stage *stage = zm_world_stage(zm_vm_of(lua)->world);
    const zm_type *type = lua_isnil(lua, index) ? NULL : zm_check_class(lua, index);
    for (zm_class i = 1; type && zm_stage_class(stage, i); i++)
        if (zm_stage_class(stage, i) == type)
            return zm_field_set(field, owner, i);
    return !type && zm_field_set(field, owner, 0);
}

void zm_field_take(lua_State *lua, const zm_field *field, void *owner, int index) {
    bool ok = false;
    zm_range range = {field};
    if (field->unit == ZM_BULLET_PATTERN && lua_type(lua, index) == LUA_TSTRING) {
        zm_volley base = zm_volley_defaults(zm_vm_of(lua)->world->stage);
        zm_check_pattern(lua, &(zm_pattern){0}, lua_tostring(lua, index), &base);
    }
    if (field->type == ZM_FIELD_LINK || field->type == ZM_FIELD_CHANNEL)
        zm_raise(lua, "`%s` can be set in the map alone", field->name);
    else if (field->type == ZM_FIELD_CLASS)
        ok = take_class(lua, field, owner, index);
    else if (field->type == ZM_FIELD_BOOL)
        ok = lua_isboolean(lua, index) && zm_field_set(field, owner, lua_toboolean(lua, index));
    else if (lua_type(lua, index) == LUA_TSTRING &&
             zm_range_parse(&range, lua_tostring(lua, index)))
        ok = (zm_range_draw(range, owner, zm_world_random(zm_check_world(lua))), true);
    else if (field->type == ZM_FIELD_INT || field->type == ZM_FIELD_FLOAT)
        ok = lua_type(lua, index) == LUA_TNUMBER &&
             zm_field_set(field, owner, lua_tonumber(lua, index));
    else
        ok = lua_type(lua, index) == LUA_TSTRING &&
             zm_field_parse(field, owner, lua_tostring(lua, index));
    if (!ok)
        zm_raise(lua, "`%s` must be %s, not %s", field->name, zm_field_expectation(field).text,
                 lua_type(lua, index) < LUA_TTABLE ? luaL_tolstring(lua, index, NULL)
                                                   : luaL_typename(lua, index));
}

const zm_field *zm_check_key(lua_State *lua, int table, lua_Integer index, zm_fields fields,
                             const char *what) {
    const char *key =
        lua_rawgeti(lua, table + 1, index) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    const zm_field *field = zm_fields_find(fields, key);
    zm_nearest nearest = zm_nearest_to(key);
    if (!field) {
        zm_fields_offer(fields, &nearest);
        zm_raise(lua, "%s has no `%s`; the nearest is `%s`", what, key, nearest.best);
    }
    lua_rawget(lua, table);
    return field;
}
