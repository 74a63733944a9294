// Entities' methods for fighting.
#include "script/vm.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"

static int damage(lua_State *lua) {
    zm_entity *self = zm_check_entity(lua, 1);
    zm_blow blow = {zm_optional_float(lua, 2, 1), .knock_back = 1};
    if (!lua_isnoneornil(lua, 3)) {
        const zm_entity *attacker = zm_check_entity(lua, 3);
        blow.attacker = attacker->handle;
        blow.heading = (zm_vec){zm_box_middle(self->box).x - zm_box_middle(attacker->box).x,
                                zm_box_middle(self->box).y - zm_box_middle(attacker->box).y};
    }
    lua_pushboolean(lua, zm_entity_strike(zm_vm_of(lua)->world, self, blow));
    return 1;
}

static int heal(lua_State *lua) {
    zm_entity *self = zm_check_entity(lua, 1);
    float amount = zm_check_float(lua, 2);
    if (amount < 0)
        zm_raise(lua, "healing cannot be negative; use take_hit");
    zm_entity_heal(zm_vm_of(lua)->world, self, amount);
    return 0;
}

static int kill_entity(lua_State *lua) {
    zm_entity_kill(zm_vm_of(lua)->world, zm_check_entity(lua, 1));
    return 0;
}

static int freeze(lua_State *lua) {
    zm_entity_freeze(zm_check_entity(lua, 1), zm_check_float(lua, 2));
    return 0;
}

static int shield(lua_State *lua) {
    zm_check_entity(lua, 1)->immune_until =
        zm_world_tick(zm_check_world(lua)) + (uint32_t)zm_max(0, zm_ticks(zm_check_float(lua, 2)));
    return 0;
}

static int strike(lua_State *lua) {
    zm_world *world = zm_check_world(lua);
    const zm_entity *self = zm_check_entity(lua, 1);
    zm_box box = zm_check_box(lua, 2);
    zm_hitbox hitbox = {{zm_optional_float(lua, 6, 1), .knock_back = 1, .attacker = self->handle},
                        zm_opponents_of(world, self)};
    zm_hitbox_open(world, &hitbox, 0);
    lua_pushinteger(lua, zm_hitbox_strike(world, &hitbox, box));
    return 1;
}

static const zm_type *check_weapon(lua_State *lua, const zm_type *base) {
    const zm_type *type = zm_check_class(lua, 2);
    if (!zm_type_is(type, base) || type->size < base->size)
        zm_raise(lua, "%s is not built on %s", type->name, base->name);
    return type;
}

static int fire(lua_State *lua) {
    zm_world *world = zm_check_world(lua);
    zm_entity *self = zm_check_entity(lua, 1);
    const zm_type *type = check_weapon(lua, &zm_shot_type);
    lua_settop(lua, 5);
    zm_vec heading = {zm_optional_float(lua, 3, self->facing), zm_optional_float(lua, 4, 0)};
    zm_projectile *shot =
        zm_type_is(zm_entity_type(world, self), &zm_enemy_type)
            ? zm_enemy_fire(world, (zm_enemy *)self, type, heading)
            : zm_fire(world, self, type,
                      zm_entity_muzzle(world, self, (zm_vec){0, (float)self->box.h / 2}), heading);
    zm_push_entity(lua, (zm_entity *)shot);
    zm_apply_values(lua, 5);
    return 1;
}

static int swing(lua_State *lua) {
    const zm_entity *self = zm_check_entity(lua, 1);
    const zm_type *type = check_weapon(lua, &zm_slash_type);
    zm_direction ahead = self->facing > 0 ? ZM_RIGHT : ZM_LEFT;
    zm_swing(zm_vm_of(lua)->world, self, type,
             lua_isnoneornil(lua, 3) ? ahead : zm_check_direction(lua, 3));
    return 0;
}

static zm_vec offset_of_player(lua_State *lua) {
    return zm_enemy_offset(zm_vm_of(lua)->world, &(zm_enemy){*zm_check_entity(lua, 1)});
}

static int to_player(lua_State *lua) {
    zm_vec offset = offset_of_player(lua);
    zm_push_number(lua, offset.x);
    zm_push_number(lua, offset.y);
    return 2;
}

static int face_player(lua_State *lua) {
    zm_entity *self = zm_check_entity(lua, 1);
    int way = zm_sign(offset_of_player(lua).x);
    self->facing = (int8_t)(way ? way : self->facing);
    return 0;
}

void zm_open_combat(lua_State *lua) {
    static const luaL_Reg methods[] = {{"take_hit", damage},
                                       {"heal", heal},
                                       {"kill", kill_entity},
                                       {"freeze", freeze},
                                       {"shield", shield},
                                       {"strike", strike},
                                       {"fire", fire},
                                       {"swing", swing},
                                       {"to_player", to_player},
                                       {"face_player", face_player},
                                       {NULL}};
    luaL_setfuncs(lua, methods, 0);
}
