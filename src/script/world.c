// The functions of `zm` that ask about the world, or change it.
#include <string.h>

#include "script/vm.h"
#include "zenmai/body.h"
#include "zenmai/camera.h"
#include "zenmai/ease.h"
#include "zenmai/health.h"
#include "zenmai/terrain.h"

enum { LARGEST_BRUSH = 1024 };

static int tick(lua_State *lua) {
    lua_pushinteger(lua, zm_world_tick(zm_check_world(lua)));
    return 1;
}

static int player(lua_State *lua) {
    zm_push_entity(lua,
                   zm_world_player(zm_check_world(lua), (int)zm_optional_float(lua, 1, 1) - 1));
    return 1;
}

static int find(lua_State *lua) {
    zm_push_entity(lua, zm_entity_find(zm_check_world(lua), luaL_checkstring(lua, 1)));
    return 1;
}

static void collect(zm_world *world, zm_entity *entity, void *lua) {
    (void)world;
    zm_push_entity(lua, entity);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static int all(lua_State *lua) {
    zm_world *world = zm_check_world(lua);
    const zm_type *type = lua_isnoneornil(lua, 1) ? NULL : zm_check_class(lua, 1);
    lua_newtable(lua);
    for (zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
        if (!type || zm_type_is(zm_entity_type(world, e), type))
            collect(world, e, lua);
    return 1;
}

static int within(lua_State *lua) {
    zm_box box = zm_check_box(lua, 1);
    uint32_t surfaces = zm_check_surfaces(lua, 5, ZM_BODY);
    lua_newtable(lua);
    zm_world_each(zm_check_world(lua), box, surfaces, collect, lua);
    return 1;
}

static int overlap(lua_State *lua) {
    zm_box box = zm_check_box(lua, 1);
    zm_hit hit =
        zm_world_overlap(zm_check_world(lua), box, zm_check_surfaces(lua, 5, ZM_SOLID), NULL);
    lua_pushstring(lua, hit.type ? hit.type->name : NULL);
    zm_push_entity(lua, hit.entity);
    return 2;
}

static int sweep(lua_State *lua) {
    zm_box box = zm_check_box(lua, 1);
    zm_direction direction = zm_check_direction(lua, 5);
    int32_t distance = zm_max(0, zm_check_pixels(lua, 6));
    lua_pushinteger(lua, zm_box_is_empty(box)
                             ? distance
                             : zm_world_sweep(zm_check_world(lua), box, direction, distance,
                                              zm_check_surfaces(lua, 7, ZM_BLOCKING), NULL));
    return 1;
}

static int spawn(lua_State *lua) {
    const zm_type *type = zm_check_class(lua, 1);
    zm_world *world = zm_check_world(lua);
    if (type->placement == ZM_PLACE_TERRAIN || type->internal ||
        zm_stage_type(zm_world_stage(world), type->name) == NULL)
        zm_raise(
            lua,
            "%s cannot be spawned: fill adds terrain, fire makes shots, and enemy is only a base",
            type->name);
    lua_settop(lua, 4);
    zm_entity *entity = zm_entity_spawn(world, type, zm_check_point(lua, 2));
    zm_push_entity(lua, entity && (entity->flags & ZM_ENTITY_ALIVE) ? entity : NULL);
    zm_apply_values(lua, 4);
    return 1;
}

static zm_brush check_brush(lua_State *lua) {
    zm_box box = zm_check_box(lua, 1);
    if (box.w > LARGEST_BRUSH || box.h > LARGEST_BRUSH)
        zm_raise(lua, "terrain can be changed %d pixels square at a time", LARGEST_BRUSH);
    return (zm_brush){box, lua_toboolean(lua, 5)};
}

static int carve(lua_State *lua) {
    lua_pushinteger(lua, zm_world_carve(zm_check_world(lua), check_brush(lua), ZM_DIGGABLE));
    return 1;
}

static int fill(lua_State *lua) {
    lua_pushinteger(lua, zm_world_fill(zm_check_world(lua), check_brush(lua)));
    return 1;
}

static int smash(lua_State *lua) {
    lua_pushinteger(lua, zm_world_break(zm_check_world(lua), check_brush(lua).box));
    return 1;
}

static int mend(lua_State *lua) {
    zm_world_mend(zm_check_world(lua), check_brush(lua).box);
    return 0;
}

static int bullets(lua_State *lua) {
    lua_pushinteger(lua, zm_bullets_count(zm_check_world(lua)));
    return 1;
}

static int bounds(lua_State *lua) {
    return zm_push_box(lua, zm_stage_bounds(zm_world_stage(zm_check_world(lua))));
}

static int view(lua_State *lua) {
    return zm_push_box(lua, zm_camera_box(zm_check_world(lua)));
}

static int follow(lua_State *lua) {
    zm_camera_follow(zm_check_world(lua), lua_isnoneornil(lua, 1) ? NULL : zm_check_entity(lua, 1));
    return 0;
}

static int lock(lua_State *lua) {
    zm_camera_lock(zm_check_world(lua),
                   lua_isnoneornil(lua, 1) ? (zm_box){0} : zm_check_box(lua, 1));
    return 0;
}

static int shake(lua_State *lua) {
    zm_camera_shake(zm_check_world(lua), zm_clamp(zm_optional_float(lua, 1, 3), 0, 1000),
                    zm_clamp(zm_optional_float(lua, 2, 0.3f), 0, 3600));
    return 0;
}

static int gauge(lua_State *lua) {
    zm_world_set_gauge(zm_check_world(lua),
                       lua_isnoneornil(lua, 1) ? NULL : zm_check_entity(lua, 1));
    return 0;
}

static int clear(lua_State *lua) {
    zm_world_clear(zm_check_world(lua), zm_world_player(zm_check_world(lua), 0));
    return 0;
}

static int setting(lua_State *lua) {
    const zm_config *config = zm_stage_config(zm_world_stage(zm_check_world(lua)));
    const char *name = luaL_checkstring(lua, 1);
    for (int i = 0; zm_config_section(i); i++) {
        const zm_section *section = zm_config_section(i);
        size_t length = strlen(section->name);
        const zm_field *field = strncmp(name, section->name, length) == 0 && name[length] == '.'
                                    ? zm_fields_find(section->fields, name + length + 1)
                                    : NULL;
        if (field) {
            zm_field_push(lua, field, (const char *)config + section->offset);
            return 1;
        }
    }
    zm_raise(lua, "there is no setting \"%s\"; name one such as \"world.gravity\"", name);
}

static int ease(lua_State *lua) {
    int easing = zm_check_choice(lua, 1, ZM_EASING_NAMES, -1);
    zm_push_number(lua, zm_ease((zm_easing)easing, zm_check_float(lua, 2)));
    return 1;
}

static int pick(lua_State *lua) {
    float weights[256];
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_Integer count = zm_push_keys(lua, 1);
    luaL_argcheck(lua, count <= ZM_COUNT(weights), 1, "more than 256 weights");
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, 2, i + 1);
        lua_rawget(lua, 1);
        weights[i] = zm_check_float(lua, -1);
    }
    lua_rawgeti(lua, 2,
                zm_random_pick(zm_world_random(zm_check_world(lua)), weights, (int)count) + 1);
    return 1;
}

void zm_open_world(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"tick", tick},       {"player", player},   {"find", find},   {"all", all},
        {"within", within},   {"overlap", overlap}, {"sweep", sweep}, {"spawn", spawn},
        {"carve", carve},     {"fill", fill},       {"smash", smash}, {"mend", mend},
        {"bullets", bullets}, {"bounds", bounds},   {"view", view},   {"follow", follow},
        {"lock", lock},       {"shake", shake},     {"gauge", gauge}, {"clear", clear},
        {"setting", setting}, {"ease", ease},       {"pick", pick},   {NULL}};
    luaL_setfuncs(lua, functions, 0);
}
