// What every entity has, such as `x` and `hp`.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/name.h"
#include "script/vm.h"
#include "zenmai/body.h"
#include "zenmai/boss.h"
#include "zenmai/health.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/solid.h"
#include "zenmai/state.h"

// Those before X cannot be set, and those from ANIMATION on are a scripted type's alone.
enum {
    EXISTS = ZM_EXISTS,
    CLASS,
    NAME,
    DEAD,
    GROUNDED,
    GROUND,
    STATE_TICKS,
    PHASE,
    X,
    Y,
    W,
    H,
    VX,
    VY,
    FACING,
    HP,
    MAX_HP,
    STATE,
    GHOST,
    ANGLE,
    GOLD,
    POINTS,
    ANIMATION,
    TINT,
    SCALE_X,
    SCALE_Y,
    ROTATION
};

static const char *const names[] = {
    "exists", "class",     "name",   "dead",    "grounded", "ground",  "state_ticks",
    "phase",  "x",         "y",      "w",       "h",        "vx",      "vy",
    "facing", "hp",        "max_hp", "state",   "ghost",    "angle",   "gold",
    "points", "animation", "tint",   "scale_x", "scale_y",  "rotation"};

int zm_property_number(const zm_type *type, const char *name) {
    for (int i = 0; i < ZM_COUNT(names); i++)
        if (strcmp(names[i], name) == 0)
            return i != PHASE || (zm_type_is(type, &zm_boss_type) && type->size >= sizeof(zm_boss))
                       ? i
                       : -1;
    return -1;
}

static zm_solid *solid_of(const zm_world *world, zm_entity *entity) {
    return zm_entity_type(world, entity)->placement == ZM_PLACE_SOLID ? (zm_solid *)entity : NULL;
}

static zm_box box_of(const zm_world *world, const zm_entity *entity) {
    return zm_entity_type(world, entity)->placement == ZM_PLACE_SOLID
               ? ((const zm_solid *)entity)->upright
               : entity->box;
}

static zm_scripted *check_scripted(lua_State *lua, zm_entity *entity, int number) {
    const zm_script_type *type = zm_script_type_of(zm_vm_of(lua)->world, entity);
    if (!type)
        zm_raise(lua, "only a type from zm.define has `%s`", names[number]);
    return zm_scripted_of(type, entity);
}

static int32_t *tally_of(lua_State *lua, zm_entity *entity, int number) {
    zm_player *player = zm_player_from(zm_vm_of(lua)->world, entity);
    if (!player)
        zm_raise(lua, "only a player has `%s`", names[number]);
    return number == GOLD ? &player->gold : &player->score;
}

// NULL if the property is not simply a float.
static float *float_of(lua_State *lua, zm_entity *entity, int number) {
    switch (number) {
    case VX:
        return &entity->velocity.x;
    case VY:
        return &entity->velocity.y;
    case SCALE_X:
        return &check_scripted(lua, entity, number)->scale.x;
    case SCALE_Y:
        return &check_scripted(lua, entity, number)->scale.y;
    case ROTATION:
        return &check_scripted(lua, entity, number)->rotation;
    default:
        return NULL;
    }
}

static double number_of(lua_State *lua, zm_entity *entity, int number) {
    const zm_world *world = zm_vm_of(lua)->world;
    switch (number) {
    case STATE_TICKS:
        return zm_state_age(world, entity);
    case PHASE:
        return ((const zm_boss *)entity)->phase + 1;
    case X:
        return box_of(world, entity).x;
    case Y:
        return box_of(world, entity).y;
    case W:
        return box_of(world, entity).w;
    case H:
        return box_of(world, entity).h;
    case FACING:
        return entity->facing;
    case HP:
        return entity->hp;
    case MAX_HP:
        return entity->max_hp;
    case ANGLE:
        return solid_of(world, entity) ? ((zm_solid *)entity)->angle : 0;
    case GOLD:
    case POINTS:
        return *tally_of(lua, entity, number);
    default: {
        const float *value = float_of(lua, entity, number);
        return value ? *value : 0;
    }
    }
}

void zm_property_push(lua_State *lua, zm_entity *entity, int number) {
    const zm_world *world = zm_vm_of(lua)->world;
    char text[16];
    switch (number) {
    case EXISTS:
        lua_pushboolean(lua, entity != NULL);
        break;
    case CLASS:
        lua_pushstring(lua, zm_entity_type(world, entity)->name);
        break;
    case NAME:
        lua_pushstring(lua, zm_entity_name(world, entity));
        break;
    case DEAD:
    case GHOST:
        lua_pushboolean(lua, entity->flags & (number == DEAD ? ZM_ENTITY_DEAD : ZM_ENTITY_GHOST));
        break;
    case GROUNDED:
        lua_pushboolean(lua, zm_body_grounded(entity));
        break;
    case GROUND:
        zm_push_entity(lua, zm_body_ground(world, entity));
        break;
    case STATE:
        lua_pushstring(lua, zm_state_of(world, entity) ? zm_state_of(world, entity)->name : NULL);
        break;
    case ANIMATION:
        lua_pushstring(lua, zm_entity_pose(world, entity).animation);
        break;
    case TINT:
        snprintf(text, sizeof text, "#%08x", (unsigned)check_scripted(lua, entity, number)->tint);
        lua_pushstring(lua, text);
        break;
    default:
        zm_push_number(lua, number_of(lua, entity, number));
    }
}

void zm_entity_glide(zm_world *world, zm_entity *entity, zm_point corner) {
    zm_solid *solid = solid_of(world, entity);
    if (solid) {
        entity->velocity.x += (float)(corner.x - solid->upright.x) * ZM_TICK_RATE;
        entity->velocity.y += (float)(corner.y - solid->upright.y) * ZM_TICK_RATE;
        zm_solid_move(world, solid, corner, solid->angle);
    } else {
        entity->box.x = corner.x;
        entity->box.y = corner.y;
        zm_entity_set_surface(world, entity, entity->surface);
    }
}

static void take_place(lua_State *lua, zm_entity *entity, int number, int32_t pixels) {
    zm_world *world = zm_vm_of(lua)->world;
    zm_box box = box_of(world, entity);
    if (number == X || number == Y) {
        zm_entity_glide(world, entity,
                        number == X ? (zm_point){pixels, box.y} : (zm_point){box.x, pixels});
        return;
    }
    if (pixels < 1 || pixels > 4096 || solid_of(world, entity) ||
        (entity->flags & ZM_ENTITY_SHAPED))
        zm_raise(lua, "`%s` must be from 1 to 4096, and a solid or a shape keeps its size",
                 names[number]);
    *(number == W ? &entity->box.w : &entity->box.h) = pixels;
    zm_entity_set_surface(world, entity, entity->surface);
}

static void take_state(lua_State *lua, zm_entity *entity, const char *name) {
    zm_world *world = zm_vm_of(lua)->world;
    const zm_type *type = zm_entity_type(world, entity);
    zm_nearest nearest = zm_nearest_to(name);
    for (int i = 0; i < type->state_count; i++) {
        if (strcmp(type->states[i].name, name) == 0) {
            zm_state_set(world, entity, i);
            return;
        }
    }
    for (int i = 0; i < type->state_count; i++)
        zm_nearest_offer(&nearest, type->states[i].name);
    zm_raise(lua, "a %s has no state \"%s\"; the nearest is \"%s\"", type->name, name,
             nearest.best ? nearest.best : "none");
}

static void take_health(lua_State *lua, zm_entity *entity, int number, float hp) {
    zm_world *world = zm_vm_of(lua)->world;
    if (number == MAX_HP && !zm_entity_set_max_hp(world, entity, hp))
        zm_raise(lua, "`max_hp` must be above 0");
    if (number == HP && hp <= 0) {
        zm_entity_kill(world, entity);
    } else if (number == HP) {
        entity->hp = hp;
        entity->max_hp = fmaxf(hp, entity->max_hp);
    }
}

// Zeros fill the rest, as the bytes are hashed.
static void take_animation(lua_State *lua, zm_entity *entity, const char *name) {
    zm_scripted *scripted = check_scripted(lua, entity, ANIMATION);
    size_t length = strlen(name);
    if (length >= sizeof scripted->animation)
        zm_raise(lua, "an animation's name may have %zu bytes", sizeof scripted->animation - 1);
    for (size_t i = 0; i < sizeof scripted->animation; i++)
        scripted->animation[i] = (char)(i < length ? name[i] : 0);
}

void zm_property_take(lua_State *lua, zm_entity *entity, int number, int index) {
    zm_world *world = zm_vm_of(lua)->world;
    float *value = float_of(lua, entity, number);
    if (number == VX || number == VY || value) {
        *value = zm_check_float(lua, index);
    } else if (number < X) {
        zm_raise(lua, "`%s` cannot be set", names[number]);
    } else if (number <= H) {
        take_place(lua, entity, number, zm_check_pixels(lua, index));
    } else if (number == FACING) {
        int way = zm_sign(zm_check_float(lua, index));
        entity->facing = (int8_t)(way ? way : entity->facing);
    } else if (number == HP || number == MAX_HP) {
        take_health(lua, entity, number, zm_check_float(lua, index));
    } else if (number == STATE) {
        take_state(lua, entity, luaL_checkstring(lua, index));
    } else if (number == GHOST) {
        zm_body_set_ghost(world, entity, lua_toboolean(lua, index));
    } else if (number == ANGLE) {
        zm_solid *solid = solid_of(world, entity);
        if (!solid)
            zm_raise(lua, "only a solid has an `angle`; `rotation` turns a picture");
        zm_solid_move(world, solid, (zm_point){solid->upright.x, solid->upright.y},
                      zm_check_float(lua, index));
    } else if (number == GOLD || number == POINTS) {
        *tally_of(lua, entity, number) = zm_max(0, zm_round(luaL_checknumber(lua, index)));
    } else if (number == TINT) {
        check_scripted(lua, entity, number)->tint =
            lua_isnil(lua, index) ? ZM_WHITE : zm_check_color(lua, index);
    } else {
        take_animation(lua, entity, lua_isnil(lua, index) ? "" : luaL_checkstring(lua, index));
    }
}
