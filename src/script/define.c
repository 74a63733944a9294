// zm.define. The first run makes a zm_type of a definition; every run shelves its functions.
#include <string.h>

#include "base/name.h"
#include "script/vm.h"
#include "sim/stage.h"
#include "zenmai/combat.h"
#include "zenmai/kit.h"
#include "zenmai/solid.h"
#include "zenmai/state.h"

enum { NAME = 1, DEFINITION, MOST_STATES = 200 };

const char *const zm_callback_names[ZM_CALLBACK_COUNT] = {
    "spawn", "update", "run", "touch", "hurt", "die", "launched", "draw", "check", "enter", "exit"};

static const char structural_keys[] = "base, shape, surface, team, touches, stays_gone, "
                                      "looks_like, fields, states, start, animations, effects";
static const char state_keys[] = "enter, update, run, exit, allows";

static const zm_type nothing = {.name = "", .size = sizeof(zm_entity)};

static void *allocate(lua_State *lua, size_t count, size_t size) {
    void *items = zm_arena_alloc(&zm_vm_of(lua)->learner->arena, count + 1, size);
    if (!items)
        zm_raise(lua, "out of memory");
    return items;
}

static const char *kept_text(lua_State *lua, int index, const char *what) {
    if (lua_type(lua, index) != LUA_TSTRING)
        zm_raise(lua, "%s must be a text, not %s", what, luaL_typename(lua, index));
    size_t length;
    const char *text = lua_tolstring(lua, index, &length);
    return memcpy(allocate(lua, length, 1), text, length);
}

// The latest type of a name, or NULL. `own` says whether the script's types count.
static const zm_type *type_named(lua_State *lua, const char *name, bool own, zm_nearest *nearest) {
    zm_types lists[] = {{(const zm_type *const[]){&zm_enemy_type}, 1},
                        zm_kit_types(),
                        zm_script_types(zm_vm_of(lua)->script)};
    lists[2].count = own ? lists[2].count : zm_vm_of(lua)->script->base_count;
    const zm_type *found = NULL;
    *nearest = zm_nearest_to(name);
    for (int i = 0; i < ZM_COUNT(lists); i++) {
        for (int j = 0; j < lists[i].count; j++) {
            zm_nearest_offer(nearest, lists[i].items[j]->name);
            found = zm_name_equal(lists[i].items[j]->name, name) ? lists[i].items[j] : found;
        }
    }
    return found;
}

// The type that a key of the definition names, or NULL if it is unset.
static const zm_type *type_under(lua_State *lua, const char *key) {
    if (lua_getfield(lua, DEFINITION, key) == LUA_TNIL)
        return NULL;
    const char *name = kept_text(lua, -1, key);
    zm_nearest nearest;
    const zm_type *found = type_named(lua, name, true, &nearest);
    if (!found)
        zm_raise(lua, "%s is the unknown class \"%s\"; the nearest is \"%s\"", key, name,
                 nearest.best);
    return found;
}

static const zm_type *resolved(lua_State *lua, const zm_type *type) {
    type = type ? zm_type_resolve(&zm_vm_of(lua)->learner->arena, type) : &nothing;
    if (!type)
        zm_raise(lua, "out of memory");
    return type;
}

// Pushes a table of the definition and then its keys, and returns how many there are.
static lua_Integer push_part(lua_State *lua, const char *key) {
    if (lua_getfield(lua, DEFINITION, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
    }
    if (!lua_istable(lua, -1))
        zm_raise(lua, "`%s` must be a table", key);
    return zm_push_keys(lua, -1);
}

// Pushes one of that table's values, and returns its key.
static const char *push_entry(lua_State *lua, int keys, lua_Integer index) {
    lua_settop(lua, keys);
    if (lua_rawgeti(lua, keys, index) != LUA_TSTRING)
        zm_raise(lua, "each entry of a definition needs a name, as in speed = 40");
    const char *key = lua_tostring(lua, -1);
    lua_rawget(lua, keys - 1);
    return key;
}

// C code takes whatever has a type's name for that type. So one that replaces it without being
// built on it must leave that type's struct alone.
static size_t size_to_leave(lua_State *lua, const zm_script_type *type) {
    zm_nearest nearest;
    const zm_type *replaced = type_named(lua, type->declared.name, false, &nearest);
    const zm_type *whole = resolved(lua, replaced);
    if (whole->placement == ZM_PLACE_TERRAIN || replaced == &zm_enemy_type)
        zm_raise(lua, "%s cannot be replaced; give the type another name", whole->name);
    const zm_type *base = type->declared.base;
    bool is_kin = replaced && base && (zm_type_is(base, replaced) || zm_type_is(replaced, base));
    if (replaced && !is_kin && (base || whole->hero || whole->internal))
        zm_raise(lua, "to replace %s, give base = \"%s\"; or else give the type another name",
                 whole->name, whole->name);
    return whole->size > sizeof(zm_solid) ? whole->size : sizeof(zm_solid);
}

static void inherit(lua_State *lua, zm_script_type *type) {
    const zm_type *base = type->declared.base = type_under(lua, "base");
    const zm_script *script = zm_vm_of(lua)->script;
    for (int32_t i = script->base_count; base && i < script->types.count; i++)
        type->parent = script->types.items[i] == base ? base->context : type->parent;
    const zm_type *whole = resolved(lua, base);
    if (whole->placement == ZM_PLACE_TERRAIN)
        zm_raise(lua,
                 "%s is terrain, which cannot be built on; use shape = \"terrain\" and looks_like",
                 whole->name);
    lua_getfield(lua, DEFINITION, "shape");
    type->declared.placement =
        (zm_placement)zm_check_choice(lua, -1, "body, area, solid, terrain", (int)whole->placement);
    if (base && type->declared.placement != whole->placement)
        zm_raise(lua, "a type has the shape of its base");
    type->is_enemy = zm_type_is(base, &zm_enemy_type);
    type->declared.internal = whole->internal;
    type->native = type->parent ? type->parent->native : whole;
    size_t least = size_to_leave(lua, type);
    size_t size = whole->size > least ? whole->size : least;
    type->scripted_at = type->parent ? type->parent->scripted_at : size;
    type->declared.size = type->parent ? size : size + sizeof(zm_scripted);
    if (type->declared.placement == ZM_PLACE_TERRAIN) {
        zm_nearest nearest;
        if (type_named(lua, type->declared.name, false, &nearest))
            zm_raise(lua, "terrain cannot replace a class; give it another name");
        type->declared.size = sizeof(zm_script_terrain);
    }
    if (!type->parent)
        return;
    type->callbacks = type->parent->callbacks;
    type->first_state = type->parent->first_state;
    bool has_own_sprite = lua_getfield(lua, DEFINITION, "sprite") != LUA_TNIL;
    ZM_EACH (const zm_setting, setting, type->parent->settings) {
        if (has_own_sprite && strncmp(setting->key, "animation", 9) == 0)
            continue;
        zm_setting own = *setting;
        own.section = type->declared.name;
        (void)ZM_APPEND(&zm_vm_of(lua)->learner->arena, type->settings, own);
    }
}

static void read_nature(lua_State *lua, zm_script_type *type) {
    zm_type *declared = &type->declared;
    bool is_plain = !declared->base;
    lua_getfield(lua, DEFINITION, "surface");
    declared->surface = zm_check_surfaces(
        lua, -1, is_plain && declared->placement == ZM_PLACE_SOLID ? ZM_SOLID : 0);
    declared->surface |= is_plain && declared->placement == ZM_PLACE_AREA ? ZM_MARK : 0;
    lua_getfield(lua, DEFINITION, "team");
    declared->layers = (uint32_t)zm_check_choice(lua, -1, "none, players, enemies", 0);
    lua_getfield(lua, DEFINITION, "stays_gone");
    declared->stays_gone = lua_toboolean(lua, -1);
    lua_getfield(lua, DEFINITION, "touches");
    declared->flags =
        lua_toboolean(lua, -1) ? resolved(lua, declared->base)->flags | ZM_ENTITY_TOUCHES : 0;
    declared->sprite = resolved(lua, type_under(lua, "looks_like"))->sprite;
    if (!declared->sprite.frame_width && declared->base == &zm_enemy_type)
        declared->sprite = zm_walker_type.sprite;
}

static int state_named(const zm_type *type, const char *name) {
    for (int i = 0; i < type->state_count; i++)
        if (strcmp(type->states[i].name, name) == 0)
            return i;
    return -1;
}

static uint32_t read_state(lua_State *lua, const char *name) {
    if (!lua_istable(lua, -1))
        zm_raise(lua, "the state `%s` must be a table with some of: %s", name, state_keys);
    int state = lua_gettop(lua);
    for (lua_Integer i = zm_push_keys(lua, state); i > 0; i--) {
        const char *key = push_entry(lua, state + 1, i);
        if (zm_choice_index(state_keys, key) < 0 ||
            (strcmp(key, "allows") != 0 && !lua_isfunction(lua, -1)))
            zm_raise(lua,
                     "the state `%s` has `%s`; it may have `allows`, and the functions enter, "
                     "update, run and exit",
                     name, key);
    }
    const char *allows =
        lua_getfield(lua, state, "allows") == LUA_TNIL ? "" : kept_text(lua, -1, "allows");
    return (strstr(allows, "jump") ? ZM_MAY_JUMP : 0) | (strstr(allows, "dash") ? ZM_MAY_DASH : 0) |
           (strstr(allows, "attack") ? ZM_MAY_ATTACK : 0);
}

static void read_states(lua_State *lua, zm_script_type *type) {
    const zm_type *base = resolved(lua, type->declared.base);
    const char *start =
        lua_getfield(lua, DEFINITION, "start") == LUA_TNIL ? NULL : kept_text(lua, -1, "start");
    lua_Integer count = push_part(lua, "states");
    int keys = lua_gettop(lua);
    if (count + base->state_count > MOST_STATES)
        zm_raise(lua, "a type may have %d states", MOST_STATES);
    zm_state *states = allocate(lua, (size_t)count, sizeof *states);
    for (int i = 0; i < count; i++) {
        const char *name = push_entry(lua, keys, i + 1);
        if (state_named(base, name) >= 0)
            zm_raise(lua, "%s has a state `%s` already; give yours another name", base->name, name);
        uint32_t allows = read_state(lua, name);
        lua_pushstring(lua, name);
        states[i] = zm_connected_state(kept_text(lua, -1, ""), allows);
        // Entities spawn in the first.
        if (base->state_count == 0 && start && strcmp(start, name) == 0) {
            zm_state first = states[0];
            states[0] = states[i];
            states[i] = first;
        }
    }
    type->declared.states = states;
    type->declared.state_count = (int)count;
    if (start)
        type->first_state = state_named(resolved(lua, &type->declared), start);
    if (start ? type->first_state < 0 : base->state_count == 0 && count > 1)
        zm_raise(lua, "`start` must name the state that it starts in");
}

static float number_under(lua_State *lua, int table, const char *key, float otherwise) {
    lua_getfield(lua, table, key);
    return zm_optional_float(lua, -1, otherwise);
}

static void read_effects(lua_State *lua, zm_script_type *type) {
    lua_Integer count = push_part(lua, "effects");
    int keys = lua_gettop(lua);
    zm_effect *effects = allocate(lua, (size_t)count, sizeof *effects);
    for (int i = 0; i < count; i++) {
        lua_pushstring(lua, push_entry(lua, keys, i + 1));
        effects[i] = (zm_effect){kept_text(lua, -1, ""), 0.5f};
        int burst = keys + 1;
        if (!lua_istable(lua, burst))
            zm_raise(lua, "the effect `%s` must be a table", effects[i].event);
        zm_burst *made = &effects[i].burst;
        made->count = (int32_t)zm_clamp(number_under(lua, burst, "count", 8), 0, 1000);
        made->heading = number_under(lua, burst, "heading", -90);
        made->spread = number_under(lua, burst, "spread", 360);
        made->speed = number_under(lua, burst, "speed", 100);
        made->gravity = number_under(lua, burst, "gravity", 0);
        made->drag = zm_clamp(number_under(lua, burst, "drag", 4), 0, ZM_TICK_RATE);
        made->seconds = zm_clamp(number_under(lua, burst, "seconds", 0.5f), ZM_DT, 60);
        made->color =
            lua_getfield(lua, burst, "color") == LUA_TNIL ? ZM_WHITE : zm_check_color(lua, -1);
        lua_getfield(lua, burst, "look");
        made->look = (zm_particle_look)zm_check_choice(lua, -1, "dust, sparkle, cog, dot",
                                                       ZM_PARTICLE_SPARKLE);
    }
    type->declared.effects = effects;
    type->declared.effect_count = (int)count;
}

static void read_function(lua_State *lua, zm_script_type *type, const char *key) {
    zm_nearest nearest = zm_nearest_to(key);
    for (int i = 0; i < ZM_ON_ENTER; i++) {
        zm_nearest_offer(&nearest, zm_callback_names[i]);
        if (strcmp(key, zm_callback_names[i]) == 0) {
            type->callbacks |= 1u << i;
            return;
        }
    }
    if (zm_nearest_is_slip(&nearest))
        zm_report_add(
            zm_vm_of(lua)->report, ZM_WARNING, zm_vm_origin(lua),
            "`%s` is a method of your own, which the engine never calls; did you mean `%s`?", key,
            nearest.best);
}

// Any other key is a setting, as it would be under the type's section of game.ini.
static void read_settings(lua_State *lua, zm_script_type *type) {
    lua_pushvalue(lua, DEFINITION);
    lua_Integer count = zm_push_keys(lua, DEFINITION);
    for (int keys = lua_gettop(lua), i = 1; i <= count; i++) {
        const char *key = push_entry(lua, keys, i);
        bool is_size = (strcmp(key, "width") == 0 || strcmp(key, "height") == 0) &&
                       !zm_fields_find(resolved(lua, &type->declared)->fields, key);
        if (lua_isfunction(lua, -1))
            read_function(lua, type, key);
        else if (is_size)
            *(*key == 'w' ? &type->declared.width : &type->declared.height) =
                zm_max(1, zm_min(zm_check_pixels(lua, -1), 4096));
        else if (zm_choice_index(structural_keys, key) < 0)
            zm_declare_setting(lua, type, key);
    }
    count = push_part(lua, "animations");
    for (int keys = lua_gettop(lua), i = 1; i <= count; i++) {
        const char *key = lua_pushfstring(lua, "animation.%s", push_entry(lua, keys, i));
        lua_pushvalue(lua, keys + 1);
        zm_declare_setting(lua, type, key);
    }
}

static void learn(lua_State *lua) {
    static void (*const steps[])(lua_State *, zm_script_type *) = {
        inherit, read_nature, zm_declare_fields, read_states, read_effects, read_settings};
    zm_script *script = zm_vm_of(lua)->learner;
    zm_script_type *type = allocate(lua, 0, sizeof *type);
    *type = (zm_script_type){{.name = kept_text(lua, NAME, "a type's name"), .context = type},
                             .number = script->types.count - script->base_count,
                             .first_state = -1};
    if (script->types.count == ZM_MAX_KINDS)
        zm_raise(lua, "there are too many types");
    for (int i = 0; i < ZM_COUNT(steps); i++) {
        steps[i](lua, type);
        lua_settop(lua, DEFINITION);
    }
    if (type->declared.placement != ZM_PLACE_TERRAIN)
        zm_connect_type(type);
    else if (type->callbacks & ~(1u << ZM_ON_TOUCH) || type->declared.state_count > 0)
        zm_raise(lua, "terrain has no states, and no function but `touch`; use shape = \"area\"");
    else
        zm_connect_terrain(type, lua_getfield(lua, DEFINITION, "surface") != LUA_TNIL);
    if (!ZM_APPEND(&script->arena, script->types, &type->declared))
        zm_raise(lua, "out of memory");
}

// From the table on top of the stack, which it pops. A parent's states, `run` and `draw` fill gaps;
// its other callbacks are called as well.
static void shelve(lua_State *lua, const zm_script_type *type, int state) {
    for (zm_callback i = 0; i < ZM_CALLBACK_COUNT; i++) {
        if (lua_getfield(lua, -1, zm_callback_names[i]) == LUA_TNIL && type->parent &&
            (state >= 0 || i == ZM_ON_RUN || i == ZM_ON_DRAW)) {
            lua_pop(lua, 1);
            zm_shelf_get(lua, ZM_SHELF_CALLBACKS, zm_callback_number(type->parent, state, i));
        }
        zm_shelf_set(lua, ZM_SHELF_CALLBACKS, zm_callback_number(type, state, i));
    }
    lua_pop(lua, 1);
}

int zm_lua_define(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    luaL_checkstring(lua, NAME);
    luaL_checktype(lua, DEFINITION, LUA_TTABLE);
    lua_settop(lua, DEFINITION);
    luaL_checkstack(lua, 40, NULL);
    if (vm->learner)
        learn(lua);
    int32_t index = vm->script->base_count + vm->defined;
    const zm_type *declared =
        index < vm->script->types.count ? vm->script->types.items[index] : NULL;
    if (vm->world || !declared || strcmp(declared->name, lua_tostring(lua, NAME)) != 0)
        zm_raise(
            lua,
            "types must be defined while the script loads, and with no mistake caught by pcall");
    const zm_script_type *type = declared->context;
    lua_pushvalue(lua, DEFINITION);
    zm_shelf_set(lua, ZM_SHELF_DEFINITIONS, (uint32_t)vm->defined++);
    lua_pushvalue(lua, DEFINITION);
    shelve(lua, type, -1);
    int inherited = 0;
    for (const zm_type *base = declared->base; base; base = base->base)
        inherited += base->state_count;
    lua_getfield(lua, DEFINITION, "states");
    for (int i = 0; i < inherited + declared->state_count; i++) {
        if (i < inherited)
            lua_newtable(lua);
        else
            lua_getfield(lua, -1, declared->states[i - inherited].name);
        shelve(lua, type, i);
    }
    lua_settop(lua, DEFINITION);
    return 1;
}
