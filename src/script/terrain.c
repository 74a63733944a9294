// Terrain classes that a script defines.
#include "script/vm.h"
#include "zenmai/kit.h"

static const zm_field fields[] = {
    ZM_FLOAT(zm_script_terrain, grip, 1, 0, 1, ZM_NO_UNIT, "How well bodies start and stop on it."),
    ZM_FLOAT(zm_script_terrain, speed, 0, -100000, 100000, ZM_SPEED,
             "How fast it carries them to the right."),
    ZM_FLOAT(zm_script_terrain, speed_y, 0, -100000, 100000, ZM_SPEED, "The same, downwards."),
};

typedef struct contact {
    const zm_type *type;
    const void *data;
    zm_entity *visitor;
} contact;

static int call_touch(lua_State *lua) {
    const contact *c = lua_touserdata(lua, 1);
    zm_shelf_get(lua, ZM_SHELF_CALLBACKS, zm_callback_number(c->type->context, -1, ZM_ON_TOUCH));
    lua_createtable(lua, 0, c->type->fields.count);
    for (int i = 0; i < c->type->fields.count; i++) {
        zm_field_push(lua, &c->type->fields.items[i], c->data);
        lua_setfield(lua, -2, c->type->fields.items[i].name);
    }
    zm_push_entity(lua, c->visitor);
    lua_call(lua, 2, 0);
    return 0;
}

static void touch(zm_world *world, const zm_type *type, const void *data, zm_entity *visitor) {
    zm_vm_protect(zm_world_memory(world), call_touch, &(contact){type, data, visitor});
}

static zm_footing footing(const void *data) {
    const zm_script_terrain *ground = data;
    return (zm_footing){ground->grip, {ground->speed, ground->speed_y}};
}

zm_fields zm_script_terrain_fields(void) {
    return (zm_fields)ZM_FIELDS(fields);
}

void zm_connect_terrain(zm_script_type *type, bool has_surface) {
    bool has_touch = type->callbacks >> ZM_ON_TOUCH & 1;
    type->declared.terrain_touch = has_touch ? touch : NULL;
    type->declared.terrain_surface = has_touch || has_surface ? NULL : zm_floor_surface;
    type->declared.terrain_footing = footing;
}
