// Patterns, emitters and lasers.
#include <string.h>

#include "base/field.h"
#include "script/vm.h"
#include "zenmai/emitter.h"
#include "zenmai/kit.h"
#include "zenmai/weapon.h"

void zm_check_pattern(lua_State *lua, zm_pattern *pattern, const char *text,
                      const zm_volley *base) {
    zm_world *world = zm_check_world(lua);
    zm_phrase why;
    if (!zm_pattern_parse(zm_world_stage(world), pattern, text, base, zm_world_random(world), &why))
        zm_raise(lua, "the pattern has a mistake: %s", why.text);
}

// `x` and `y` move the muzzle.
static void read_values(lua_State *lua, int table, zm_shooter *shooter, zm_vec *at) {
    luaL_checktype(lua, table, LUA_TTABLE);
    lua_settop(lua, table);
    for (lua_Integer i = 1, count = zm_push_keys(lua, table); i <= count;
         i++, lua_settop(lua, table + 1)) {
        const char *key =
            lua_rawgeti(lua, table + 1, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        lua_rawget(lua, table);
        if (strcmp(key, "x") == 0 || strcmp(key, "y") == 0)
            *(*key == 'x' ? &at->x : &at->y) = zm_check_float(lua, -1);
        else
            zm_field_take(lua, zm_check_key(lua, table, i, zm_volley_type.fields, "a volley"),
                          shooter, table + 2);
    }
}

static int volley(lua_State *lua) {
    zm_world *world = zm_check_world(lua);
    const zm_entity *self = zm_check_entity(lua, 1);
    const char *text = luaL_checkstring(lua, 2);
    zm_shooter shooter = {.volley = zm_volley_defaults(zm_world_stage(world))};
    zm_muzzle muzzle = {zm_box_middle(self->box), 0, zm_opponents_of(world, self)};
    if (!lua_isnoneornil(lua, 3))
        read_values(lua, 3, &shooter, &muzzle.at);
    zm_pattern pattern;
    zm_check_pattern(lua, &pattern, text, &shooter.volley);
    zm_pattern_fire(world, &pattern, muzzle, (float)zm_world_tick(world) * ZM_DT);
    zm_world_emit(world, "volley", self, 0);
    zm_vm_look_soon(lua);
    return 0;
}

static int attach(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    const zm_type *type = zm_check_class(lua, 2);
    if (!zm_type_is(type, &zm_emitter_type) && !zm_type_is(type, &zm_laser_type))
        zm_raise(lua, "%s is built on neither emitter nor laser", type->name);
    lua_settop(lua, 3);
    zm_push_entity(lua, zm_attach(zm_check_world(lua), self, type));
    zm_apply_values(lua, 3);
    return 1;
}

static int detach_all(lua_State *lua) {
    zm_detach_all(zm_check_world(lua), zm_check_entity(lua, 1));
    return 0;
}

static int cancel(lua_State *lua) {
    zm_world *world = zm_check_world(lua);
    zm_entity *self = zm_check_entity(lua, 1);
    lua_pushinteger(lua,
                    zm_bullets_cancel(world, zm_box_middle(self->box),
                                      zm_optional_float(lua, 2, 1e9f), ZM_LAYER_PLAYERS, self));
    return 1;
}

void zm_open_bullets(lua_State *lua) {
    luaL_setfuncs(lua,
                  (const luaL_Reg[]){{"volley", volley},
                                     {"attach", attach},
                                     {"detach_all", detach_all},
                                     {"cancel_bullets", cancel},
                                     {NULL}},
                  0);
}
