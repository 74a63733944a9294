// Lua's values to the engine's, and back.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/field.h"
#include "script/vm.h"
#include "zenmai/kit.h"

enum { FARTHEST = 1 << 23, LARGEST_BOX = 1 << 16 };

zm_world *zm_check_world(lua_State *lua) {
    zm_world *world = zm_vm_of(lua)->world;
    if (!world)
        zm_raise(lua,
                 "there is no world yet while the script loads; do this in zm.on(\"start\", ...)");
    return world;
}

static double check_range(lua_State *lua, double number, double limit) {
    if (isnan(number))
        zm_raise(lua, "a number is needed, not NaN, which comes of sums such as 0/0");
    if (fabs(number) > limit)
        zm_raise(lua, "%g is too large here; the most is %.0f", number, limit);
    return number;
}

static double check_within(lua_State *lua, int index, double limit) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        zm_raise(lua, "a number is needed, not %s", luaL_typename(lua, index));
    return check_range(lua, lua_tonumber(lua, index), limit);
}

float zm_check_float(lua_State *lua, int index) {
    return (float)check_within(lua, index, FARTHEST);
}

float zm_optional_float(lua_State *lua, int index, float otherwise) {
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER)
        return (float)check_range(lua, lua_tonumber(lua, index), FARTHEST);
    return type <= LUA_TNIL ? otherwise : zm_check_float(lua, index);
}

int32_t zm_check_pixels(lua_State *lua, int index) {
    return zm_round(check_within(lua, index, FARTHEST));
}

zm_vec zm_check_vec(lua_State *lua, int index) {
    float x = zm_check_float(lua, index);
    return (zm_vec){x, zm_check_float(lua, index + 1)};
}

zm_point zm_check_point(lua_State *lua, int index) {
    int32_t x = zm_check_pixels(lua, index);
    return (zm_point){x, zm_check_pixels(lua, index + 1)};
}

zm_box zm_check_box(lua_State *lua, int index) {
    zm_point corner = zm_check_point(lua, index);
    int32_t width = zm_round(check_within(lua, index + 2, LARGEST_BOX));
    int32_t height = zm_round(check_within(lua, index + 3, LARGEST_BOX));
    if (width < 0 || height < 0)
        zm_raise(lua, "a box cannot be %d by %d", width, height);
    return (zm_box){corner.x, corner.y, width, height};
}

static const char *check_text(lua_State *lua, int index, const char *wanted) {
    if (lua_type(lua, index) != LUA_TSTRING)
        zm_raise(lua, "%s is needed, not %s", wanted, luaL_typename(lua, index));
    return lua_tostring(lua, index);
}

zm_color zm_check_color(lua_State *lua, int index) {
    const char *text = check_text(lua, index, "a colour such as \"#ff8800\"");
    zm_color color;
    if (!zm_field_parse(&(zm_field){.type = ZM_FIELD_COLOR}, &color, text))
        zm_raise(lua, "\"%s\" is not a colour; write one as \"#rrggbb\" or \"#aarrggbb\"", text);
    return color;
}

static int choice_named(lua_State *lua, const char *choices, const char *text) {
    int choice = zm_choice_index(choices, text);
    if (choice < 0)
        zm_raise(lua, "\"%s\" is not one of: %s", text, choices);
    return choice;
}

int zm_check_choice(lua_State *lua, int index, const char *choices, int otherwise) {
    return otherwise >= 0 && lua_isnoneornil(lua, index)
               ? otherwise
               : choice_named(lua, choices, check_text(lua, index, "a name"));
}

zm_direction zm_check_direction(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER)
        return zm_check_float(lua, index) < 0 ? ZM_LEFT : ZM_RIGHT;
    return (zm_direction)zm_check_choice(lua, index, "right, down, left, up", -1);
}

uint32_t zm_check_surfaces(lua_State *lua, int index, uint32_t otherwise) {
    static const uint32_t flags[] = {0,           ZM_SOLID, ZM_STOPS_DOWN, ZM_BLOCKING,
                                     ZM_LADDER,   ZM_WATER, ZM_CLIMBABLE,  ZM_BREAKABLE,
                                     ZM_DIGGABLE, ZM_BODY,  ZM_HURTABLE,   ZM_TOUCHABLE};
    if (lua_isnoneornil(lua, index))
        return otherwise;
    const char *text = check_text(lua, index, "a surface such as \"solid\"");
    uint32_t surfaces = 0;
    char word[32];
    for (int used; sscanf(text, " %31s%n", word, &used) == 1; text += used)
        surfaces |= flags[choice_named(lua,
                                       "none, solid, one_way, blocking, ladder, water, climbable, "
                                       "breakable, diggable, body, hurtable, touchable",
                                       word)];
    return surfaces;
}

const zm_type *zm_check_class(lua_State *lua, int index) {
    const char *name = check_text(lua, index, "a class's name");
    const zm_stage *stage = zm_world_stage(zm_check_world(lua));
    const zm_type *type = zm_stage_type(stage, name);
    zm_nearest nearest = zm_nearest_to(name);
    // Shots and the like are not among the classes that maps can name.
    for (zm_class i = 1; !type && zm_stage_class(stage, i); i++) {
        zm_nearest_offer(&nearest, zm_stage_class(stage, i)->name);
        type = nearest.distance == 0 ? zm_stage_class(stage, i) : NULL;
    }
    if (!type && zm_name_equal(name, zm_enemy_type.name))
        return &zm_enemy_type;
    if (!type)
        zm_raise(lua, "there is no class \"%s\"; the nearest is \"%s\"", name, nearest.best);
    return type;
}

const char *zm_lasting_text(lua_State *lua, int index) {
    const char *text = luaL_checkstring(lua, index);
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_EVENT_NAMES);
    if (lua_getfield(lua, -1, text) != LUA_TNIL)
        return lua_tostring(lua, -1);
    lua_pushvalue(lua, index);
    lua_setfield(lua, -3, text);
    return text;
}

void zm_push_number(lua_State *lua, double number) {
    if (fabs(number) < 1e15 && number == (double)(lua_Integer)number)
        lua_pushinteger(lua, (lua_Integer)number);
    else
        lua_pushnumber(lua, number);
}

void zm_push_choice(lua_State *lua, const char *choices, int choice) {
    for (; choice > 0; choice--)
        choices += strcspn(choices, ",") + 2;
    lua_pushlstring(lua, choices, strcspn(choices, ","));
}

int zm_push_box(lua_State *lua, zm_box box) {
    lua_pushinteger(lua, box.x);
    lua_pushinteger(lua, box.y);
    lua_pushinteger(lua, box.w);
    lua_pushinteger(lua, box.h);
    return 4;
}

// A built-in class has no use for a key that it does not know, so one that is nearly right is a
// slip.
static void check_spelling(lua_State *lua, int entity, const char *key) {
    const zm_entity *self = zm_to_entity(lua, entity);
    const zm_type *type = self ? zm_entity_type(zm_vm_of(lua)->world, self) : NULL;
    if (!type || zm_as_script_type(type) || zm_property_number(type, key) >= 0)
        return;
    zm_nearest nearest = zm_nearest_to(key);
    zm_fields_offer(type->fields, &nearest);
    if (zm_nearest_is_slip(&nearest) && strcmp(key, nearest.best) != 0)
        zm_raise(lua, "the class %s has no `%s`; the nearest is `%s`", type->name, key,
                 nearest.best);
}

void zm_apply_values(lua_State *lua, int index) {
    int entity = lua_gettop(lua);
    if (index >= entity || lua_isnil(lua, index) || lua_isnil(lua, entity))
        return;
    luaL_checktype(lua, index, LUA_TTABLE);
    for (lua_Integer i = 1, count = zm_push_keys(lua, index); i <= count; i++) {
        if (lua_rawgeti(lua, entity + 1, i) == LUA_TSTRING)
            check_spelling(lua, entity, lua_tostring(lua, -1));
        lua_pushvalue(lua, -1);
        lua_rawget(lua, index);
        lua_settable(lua, entity);
    }
    lua_pop(lua, 1);
}
