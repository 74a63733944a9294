// Things that take time: coroutines that wait, tweens, and the handlers of events.
#include <string.h>

#include "script/vm.h"
#include "zenmai/ease.h"

// What a thread keeps in its extra space.
typedef struct task {
    int32_t ticks_left;
    uint16_t line; // Where it was started.
    uint8_t module;
    bool is_task; // And not a coroutine that the script resumes itself.
} task;

_Static_assert(sizeof(task) <= LUA_EXTRASPACE, "it must fit");

static task *task_of(lua_State *thread) {
    return lua_getextraspace(thread);
}

void zm_push_task(lua_State *lua, int argument_count) {
    lua_State *thread = lua_newthread(lua);
    lua_insert(lua, -argument_count - 2);
    if (!lua_checkstack(thread, argument_count + 1))
        zm_raise(lua, "there are too many arguments");
    lua_xmove(lua, thread, argument_count + 1);
    task_of(thread)->is_task = true;
    const zm_script *script = zm_vm_of(lua)->script;
    zm_origin origin = zm_vm_origin(lua);
    for (int32_t i = 0; i < zm_min(script->modules.count, UINT8_MAX); i++)
        if (script->modules.items[i].path == origin.file)
            *task_of(thread) = (task){0, (uint16_t)origin.line, (uint8_t)i, true};
}

bool zm_task_advance(lua_State *lua) {
    lua_State *thread = lua_tothread(lua, -1);
    if (--task_of(thread)->ticks_left > 0)
        return true;
    int results = 0;
    int status =
        lua_resume(thread, lua,
                   lua_status(thread) == LUA_OK ? zm_max(0, lua_gettop(thread) - 1) : 0, &results);
    if (status != LUA_OK && status != LUA_YIELD) {
        zm_vm *vm = zm_vm_of(lua);
        zm_vm_fail_with_error(thread);
        if (vm->failed_at.line == 0)
            vm->failed_at = (zm_origin){vm->script->modules.items[task_of(thread)->module].path,
                                        task_of(thread)->line};
        zm_raise(lua, "a coroutine failed");
    }
    if (status == LUA_OK) {
        lua_settop(thread, 1);
        lua_pop(lua, 1);
        lua_xmove(thread, lua, 1);
    } else {
        lua_pop(thread, results);
    }
    return status == LUA_YIELD;
}

static int wait_until(lua_State *lua, int status, lua_KContext context) {
    (void)status;
    (void)context;
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, 1);
    return lua_toboolean(lua, -1) ? 1 : lua_yieldk(lua, 0, 0, wait_until);
}

static int wait_for(lua_State *lua) {
    if (!lua_isyieldable(lua) || !task_of(lua)->is_task)
        zm_raise(lua, "zm.wait can be used only in a `run` function, a handler of zm.on, or a "
                      "function given to zm.start");
    task_of(lua)->ticks_left = lua_isfunction(lua, 1) ? 0 : zm_ticks(zm_optional_float(lua, 1, 0));
    return lua_isfunction(lua, 1) ? wait_until(lua, 0, 0) : lua_yield(lua, 0);
}

int zm_task_pause(lua_State *lua) {
    task_of(lua)->ticks_left = 0;
    return lua_isyieldable(lua) && task_of(lua)->is_task ? lua_yield(lua, 0) : 0;
}

static void append_to(lua_State *lua, int list) {
    lua_rawseti(lua, list, (lua_Integer)lua_rawlen(lua, list) + 1);
}

// Runs a function, with its arguments above it, until it first waits; and keeps it if it does.
static void start_task(lua_State *lua, int argument_count, bool at_once) {
    zm_push_task(lua, argument_count);
    if (!at_once || zm_task_advance(lua)) {
        // The tasks have yet to have this tick's turn, which must not count as a second one.
        task_of(lua_tothread(lua, -1))->ticks_left += at_once && !zm_vm_of(lua)->tasks_had_turn;
        zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_TASKS);
        lua_insert(lua, -2);
        append_to(lua, lua_gettop(lua) - 1);
    }
    lua_pop(lua, 1);
}

static int start(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    start_task(lua, lua_gettop(lua) - 1, zm_vm_of(lua)->world != NULL);
    return 0;
}

enum { TARGET = 1, GOALS, TICKS, EASING, KEYS, ORIGINS };

// A target's key belongs to the latest tween of it, which its list of keys stands for. Pushes the
// table of a target's owners.
static int push_owners(lua_State *lua) {
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_TWEENS);
    lua_pushvalue(lua, TARGET);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, TARGET);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    return lua_gettop(lua);
}

static void move_key(lua_State *lua, lua_Integer index, double share, bool is_last) {
    lua_rawgeti(lua, KEYS, index);
    lua_rawgeti(lua, GOALS, index);
    lua_rawgeti(lua, ORIGINS, index);
    double from = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    if (!is_last) {
        lua_pushnumber(lua, from + (lua_tonumber(lua, -1) - from) * share);
        lua_remove(lua, -2);
    }
    if (!zm_is_entity(lua, TARGET) || zm_to_entity(lua, TARGET))
        lua_settable(lua, TARGET);
}

static int continue_tween(lua_State *lua, int status, lua_KContext done) {
    (void)status;
    lua_Integer ticks = lua_tointeger(lua, TICKS);
    double share = zm_ease((zm_easing)lua_tointeger(lua, EASING), (float)++done / (float)ticks);
    lua_settop(lua, ORIGINS);
    int owners = push_owners(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, KEYS, i) != LUA_TNIL; i++, lua_settop(lua, owners)) {
        lua_rawget(lua, owners);
        if (!lua_rawequal(lua, -1, KEYS))
            continue;
        move_key(lua, i, share, done == ticks);
        if (done == ticks) {
            lua_rawgeti(lua, KEYS, i);
            lua_pushnil(lua);
            lua_rawset(lua, owners);
        }
    }
    if (!lua_next(lua, owners)) {
        lua_pushvalue(lua, TARGET);
        lua_pushnil(lua);
        lua_rawset(lua, owners - 1);
    }
    return done < ticks ? lua_yieldk(lua, 0, done, continue_tween) : 0;
}

static int run_tween(lua_State *lua) {
    return continue_tween(lua, 0, 0);
}

static int tween(lua_State *lua) {
    luaL_checktype(lua, TARGET, LUA_TTABLE);
    luaL_checktype(lua, GOALS, LUA_TTABLE);
    int32_t ticks = zm_max(1, zm_ticks(zm_check_float(lua, TICKS)));
    int easing = zm_check_choice(lua, EASING, ZM_EASING_NAMES, ZM_EASE_LINEAR);
    lua_settop(lua, GOALS);
    lua_pushinteger(lua, ticks);
    lua_pushinteger(lua, easing);
    lua_Integer count = zm_push_keys(lua, GOALS);
    lua_newtable(lua);
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= count; i++) {
        for (int list = ORIGINS; list <= ORIGINS + 1; list++) {
            lua_rawgeti(lua, KEYS, i);
            lua_gettable(lua, list == ORIGINS ? TARGET : GOALS);
            if (lua_type(lua, -1) != LUA_TNUMBER) {
                lua_rawgeti(lua, KEYS, i);
                zm_raise(lua, "`%s` cannot be tweened: it must be a number, before and after",
                         luaL_tolstring(lua, -1, NULL));
            }
            zm_check_float(lua, -1);
            lua_rawseti(lua, list, i);
        }
    }
    lua_replace(lua, GOALS);
    for (int owners = push_owners(lua); count > 0; count--) {
        lua_rawgeti(lua, KEYS, count);
        lua_pushvalue(lua, KEYS);
        lua_rawset(lua, owners);
    }
    lua_settop(lua, ORIGINS);
    lua_pushcfunction(lua, run_tween);
    lua_insert(lua, 1);
    start_task(lua, ORIGINS, false);
    lua_pushnumber(lua, (double)ticks / ZM_TICK_RATE);
    return 1;
}

// Handlers are kept by the event's name, in lists of whose event it must be and the function in
// turn.
static int on(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    const char *dot = strrchr(name, '.');
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_HANDLERS);
    luaL_getsubtable(lua, -1, dot ? dot + 1 : name);
    int list = lua_gettop(lua);
    lua_pushlstring(lua, name, dot ? (size_t)(dot - name) : 0);
    append_to(lua, list);
    lua_pushvalue(lua, 2);
    append_to(lua, list);
    return 0;
}

static bool is_from(const zm_world *world, const zm_event *event, const char *who) {
    const zm_entity *entity = zm_entity_get(world, event->entity);
    bool matches = !*who || (entity && strcmp(zm_entity_name(world, entity), who) == 0);
    for (const zm_type *type = event->type; type && !matches; type = type->base)
        matches = strcmp(type->name, who) == 0;
    return matches;
}

static void handle(lua_State *lua, zm_event event) {
    const zm_world *world = zm_vm_of(lua)->world;
    int top = lua_gettop(lua);
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_HANDLERS);
    lua_Integer count =
        lua_getfield(lua, -1, event.name) == LUA_TTABLE ? (lua_Integer)lua_rawlen(lua, -1) : 0;
    for (lua_Integer i = 1; i < count; i += 2, lua_pop(lua, 1)) {
        lua_rawgeti(lua, top + 2, i);
        if (!is_from(world, &event, lua_tostring(lua, -1)))
            continue;
        lua_rawgeti(lua, top + 2, i + 1);
        zm_push_entity(lua, zm_entity_get(world, event.entity));
        zm_push_number(lua, event.value);
        lua_pushinteger(lua, zm_box_foot(event.box).x);
        lua_pushinteger(lua, zm_box_foot(event.box).y);
        start_task(lua, 4, true);
    }
    lua_settop(lua, top);
}

static void handle_all(lua_State *lua, const char *first) {
    zm_vm *vm = zm_vm_of(lua);
    vm->tasks_had_turn = true;
    handle(lua, (zm_event){first});
    int count = 0;
    for (int i = 0; zm_world_events(vm->world, &count) && i < count; i++)
        handle(lua, zm_world_events(vm->world, &count)[i]);
    vm->tasks_had_turn = false;
}

void zm_tasks_begin(lua_State *lua) {
    handle_all(lua, "start");
}

void zm_tasks_update(lua_State *lua) {
    zm_vm *vm = zm_vm_of(lua);
    vm->tasks_had_turn = true;
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_TASKS);
    int list = lua_gettop(lua);
    lua_Integer due = (lua_Integer)lua_rawlen(lua, list);
    lua_Integer kept = 0;
    // The list has no holes until the end, as those that run may add to it.
    for (lua_Integer i = 1; i <= (lua_Integer)lua_rawlen(lua, list); i++, lua_settop(lua, list)) {
        lua_rawgeti(lua, list, i);
        if (i > due || zm_task_advance(lua))
            lua_rawseti(lua, list, ++kept);
    }
    for (lua_Integer i = (lua_Integer)lua_rawlen(lua, list); i > kept; i--) {
        lua_pushnil(lua);
        lua_rawseti(lua, list, i);
    }
    handle_all(lua, "tick");
}

void zm_open_tasks(lua_State *lua) {
    luaL_setfuncs(lua,
                  (const luaL_Reg[]){
                      {"wait", wait_for}, {"start", start}, {"tween", tween}, {"on", on}, {NULL}},
                  0);
}
