// Entities' methods for moving, and for their place in the map.
#include <string.h>

#include "script/vm.h"
#include "zenmai/body.h"
#include "zenmai/channel.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/solid.h"

static const zm_type *check_not_solid(lua_State *lua, const zm_world *world,
                                      const zm_entity *self) {
    const zm_type *type = zm_kind_of(world, self)->type;
    if (type->placement == ZM_PLACE_SOLID)
        zm_raise(lua, "a solid is moved by move_to, or by setting x and y");
    return type;
}

static int move(lua_State *lua) {
    zm_world *world = zm_vm_of(lua)->world;
    zm_entity *self = zm_check_entity(lua, 1);
    const zm_script_type *type = zm_as_script_type(check_not_solid(lua, world, self));
    int count = lua_gettop(lua);
    if (count > 1)
        self->velocity.x = zm_optional_float(lua, 2, self->velocity.x);
    if (count > 2)
        self->velocity.y = zm_optional_float(lua, 3, self->velocity.y);
    const zm_scripted *own = type ? zm_scripted_of(type, self) : NULL;
    if (own && own->gravity > 0)
        self->velocity.y = zm_approach(self->velocity.y, own->max_fall_speed, own->gravity * ZM_DT);
    zm_body_move(world, self);
    lua_pushboolean(lua, zm_body_blocked(self, ZM_LEFT) || zm_body_blocked(self, ZM_RIGHT));
    lua_pushboolean(lua, zm_body_grounded(self));
    return 2;
}

static int walk(lua_State *lua) {
    zm_enemy *enemy = zm_check_built_on(lua, 1, &zm_enemy_type);
    zm_vec velocity = {zm_optional_float(lua, 2, 0), zm_optional_float(lua, 3, 0)};
    zm_enemy_move(zm_vm_of(lua)->world, enemy, velocity);

    return 0;
}

static int move_to(lua_State *lua) {
    zm_entity_glide(zm_vm_of(lua)->world, zm_check_entity(lua, 1), zm_check_point(lua, 2));
    return 0;
}

static int teleport(lua_State *lua) {
    zm_world *world = zm_vm_of(lua)->world;
    zm_entity *self = zm_check_entity(lua, 1);
    if (zm_entity_type(world, self)->placement == ZM_PLACE_SOLID)
        zm_solid_place(world, (zm_solid *)self, zm_check_point(lua, 2), ((zm_solid *)self)->angle);
    else
        zm_body_teleport(world, self, zm_check_point(lua, 2));
    return 0;
}

static int launch(lua_State *lua) {
    zm_entity *self = zm_check_entity(lua, 1);
    check_not_solid(lua, zm_vm_of(lua)->world, self);
    zm_body_launch(zm_vm_of(lua)->world, self, zm_check_vec(lua, 2));
    return 0;
}

static zm_direction direction_or_ahead(lua_State *lua, const zm_entity *self) {
    if (lua_isnoneornil(lua, 2))
        return self->facing > 0 ? ZM_RIGHT : ZM_LEFT;
    return zm_check_direction(lua, 2);
}

static int blocked(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    lua_pushboolean(lua, zm_body_blocked(self, direction_or_ahead(lua, self)));
    return 1;
}

static int at_edge(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    lua_pushboolean(lua,
                    zm_body_grounded(self) && zm_body_faces_danger(zm_vm_of(lua)->world, self,
                                                                   direction_or_ahead(lua, self)));
    return 1;
}

static int box(lua_State *lua) {
    return zm_push_box(lua, zm_check_entity(lua, 1)->box);
}

static int is(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    lua_pushboolean(lua,
                    zm_type_is(zm_entity_type(zm_vm_of(lua)->world, self), zm_check_class(lua, 2)));
    return 1;
}

static int remove_entity(lua_State *lua) {
    zm_entity_remove(zm_vm_of(lua)->world, zm_check_entity(lua, 1));
    return 0;
}

static int set_surface(lua_State *lua) {
    zm_entity *self = zm_check_entity(lua, 1);
    zm_entity_set_surface(zm_vm_of(lua)->world, self,
                          zm_check_surfaces(lua, 2, 0) | (self->surface & ZM_MARK));
    return 0;
}

static int emit(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    float value = zm_optional_float(lua, 3, 0);
    zm_world_emit(zm_vm_of(lua)->world, zm_lasting_text(lua, 2), self, value);
    return 0;
}

static int property(lua_State *lua) {
    const zm_property *found =
        zm_entity_property(zm_vm_of(lua)->world, zm_check_entity(lua, 1), luaL_checkstring(lua, 2));
    bool is_number = found && (found->type == ZM_PROPERTY_INT || found->type == ZM_PROPERTY_FLOAT);
    if (found && found->type == ZM_PROPERTY_BOOL)
        lua_pushboolean(lua, strcmp(found->text, "true") == 0);
    else if (!is_number || !lua_stringtonumber(lua, found->text))
        lua_pushstring(lua, found ? found->text : NULL);
    return 1;
}

// The field that the second argument names, which a script must have declared if it is a link.
static const void *check_field(lua_State *lua, zm_field_type wanted, const char *otherwise) {
    const zm_world *world = zm_vm_of(lua)->world;
    const zm_entity *self = zm_check_entity(lua, 1);
    const char *name = luaL_optstring(lua, 2, otherwise);
    const zm_field *field = zm_fields_find(zm_entity_type(world, self)->fields, name);
    const zm_script_type *type = zm_script_type_of(world, self);
    if (!field || field->type != wanted ||
        (wanted == ZM_FIELD_LINK && (!type || field->offset < type->scripted_at)))
        zm_raise(lua, "declare the field first, as in fields = { %s = { type = \"%s\" } }", name,
                 wanted == ZM_FIELD_LINK ? "link" : "channel");
    return (const char *)self + field->offset;
}

static int area(lua_State *lua) {
    const zm_script_link *link = check_field(lua, ZM_FIELD_LINK, "to");
    return link->link ? zm_push_box(lua, link->box) : 0;
}

static int along(lua_State *lua) {
    const zm_script_link *link = check_field(lua, ZM_FIELD_LINK, "to");
    const zm_stage *stage = zm_world_stage(zm_vm_of(lua)->world);
    double length = zm_path_length(stage, link->path);
    zm_vec point = zm_path_at(stage, link->path, zm_check_float(lua, 3) * length);
    zm_push_number(lua, point.x);
    zm_push_number(lua, point.y);
    zm_push_number(lua, length);
    return link->link ? 3 : 0;
}

static int send_signal(lua_State *lua) {
    zm_channel_signal(zm_vm_of(lua)->world,
                      *(const zm_channel *)check_field(lua, ZM_FIELD_CHANNEL, "channel"));
    return 0;
}

static int signals(lua_State *lua) {
    lua_pushinteger(lua, zm_channel_signals(
                             zm_vm_of(lua)->world,
                             *(const zm_channel *)check_field(lua, ZM_FIELD_CHANNEL, "channel")));
    return 1;
}

static zm_player *check_player(lua_State *lua) {
    return zm_check_built_on(lua, 1, &zm_player_type);
}

static uint32_t check_button(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    for (int i = 0; i < ZM_BUTTON_COUNT; i++)
        if (strcmp(name, zm_button_names[i]) == 0)
            return 1u << i;
    zm_raise(lua, "there is no button \"%s\"; name one such as \"jump\" or \"left\"", name);
}

static int holds(lua_State *lua) {
    int number = check_player(lua)->number;
    lua_pushboolean(
        lua, (zm_world_input(zm_vm_of(lua)->world, number).buttons & check_button(lua)) != 0);
    return 1;
}

static int pressed(lua_State *lua) {
    int number = check_player(lua)->number;
    lua_pushboolean(lua, (zm_world_pressed(zm_vm_of(lua)->world, number) & check_button(lua)) != 0);
    return 1;
}

static int stick(lua_State *lua) {
    int number = check_player(lua)->number;
    zm_vec held = zm_input_move(zm_world_input(zm_vm_of(lua)->world, number));
    zm_push_number(lua, held.x);
    zm_push_number(lua, held.y);
    return 2;
}

static int settle(lua_State *lua) {
    zm_player_settle(zm_vm_of(lua)->world, &check_player(lua)->entity);
    return 0;
}

static int bounce(lua_State *lua) {
    zm_player_bounce(zm_vm_of(lua)->world, check_player(lua));
    return 0;
}

static int count(lua_State *lua) {
    lua_pushinteger(lua, zm_player_count(check_player(lua), luaL_checkstring(lua, 2)));
    return 1;
}

static int give(lua_State *lua) {
    zm_player *player = check_player(lua);
    zm_stack items = {.count = zm_round(zm_optional_float(lua, 3, 1))};
    const char *id = luaL_checkstring(lua, 2);
    luaL_argcheck(lua, strlen(id) < sizeof items.id, 2, "longer than 39 bytes");
    luaL_argcheck(lua, items.count > 0, 3, "less than 1");
    memcpy(items.id, id, strlen(id) + 1);
    lua_pushboolean(lua, zm_player_stow(player, items));
    return 1;
}

static int spend(lua_State *lua) {
    lua_pushboolean(
        lua, zm_player_use(zm_vm_of(lua)->world, check_player(lua), luaL_checkstring(lua, 2)));
    return 1;
}

void zm_open_methods(lua_State *lua) {
    static const luaL_Reg methods[] = {{"move", move},

                                       {"walk", walk},
                                       {"move_to", move_to},
                                       {"teleport", teleport},
                                       {"launch", launch},
                                       {"blocked", blocked},
                                       {"at_edge", at_edge},
                                       {"box", box},
                                       {"is", is},
                                       {"remove", remove_entity},
                                       {"set_surface", set_surface},
                                       {"emit", emit},
                                       {"property", property},
                                       {"area", area},
                                       {"along", along},
                                       {"signal", send_signal},
                                       {"signals", signals},
                                       {"holds", holds},
                                       {"pressed", pressed},
                                       {"stick", stick},
                                       {"settle", settle},
                                       {"bounce", bounce},
                                       {"count", count},
                                       {"give", give},
                                       {"spend", spend},
                                       {NULL}};
    luaL_setfuncs(lua, methods, 0);
}
