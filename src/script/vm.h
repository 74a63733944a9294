// One world's Lua. It lies at the start of the world's extension memory, with its heap behind it.
#ifndef ZM_SCRIPT_VM_H
#define ZM_SCRIPT_VM_H

#include <lauxlib.h>
#include <lua.h>

#include "script/heap.h"
#include "script/script.h"
#include "sim/world.h"

// Something that a `draw` callback drew.
typedef struct zm_stroke {
    enum { ZM_STROKE_SPRITE, ZM_STROKE_FRAME, ZM_STROKE_BOX, ZM_STROKE_LINE, ZM_STROKE_TEXT } kind;
    zm_box box; // For a line, its two ends.
    zm_color color;
    float width;
    char text[96];
} zm_stroke;

typedef struct zm_vm {
    zm_heap heap; // First, so that the allocator's context is the whole.
    lua_State *lua;
    const zm_script *script;
    zm_script *learner;   // The same, during the first run alone.
    zm_report *report;    // Likewise.
    zm_world *world;      // NULL while main.lua runs.
    zm_random random;     // Until then.
    int32_t defined;      // Types so far.
    uint32_t last_update; // The callback that zm_vm_update has at hand.

    double spent, looked_at; // Seconds of this tick, and when the clock was last read.
    bool failed;
    zm_origin failed_at;
    char failure[2048];
    char output[4096];
    size_t output_size;

    zm_stroke *strokes; // Of this tick.
    int32_t stroke_count, stroke_capacity;
    bool is_drawing;
    bool tasks_had_turn; // On this tick.
} zm_vm;

// The registry's shelves. An item's key is its shelf's plus its own number.
typedef enum zm_shelf {
    ZM_SHELF_SINGLES = 1, // Numbered below.
    ZM_SHELF_ENTITIES,    // By slot, as are the next two.
    ZM_SHELF_RUNS,
    ZM_SHELF_STATE_RUNS,
    ZM_SHELF_DEFINITIONS, // By a scripted type's number.
    ZM_SHELF_CALLBACKS,   // By zm_callback_number.
} zm_shelf;

enum { ZM_LOADED, ZM_TASKS, ZM_HANDLERS, ZM_METHODS, ZM_EVENT_NAMES, ZM_TWEENS, ZM_TRAVERSAL };

static inline int zm_shelf_get(lua_State *lua, zm_shelf shelf, uint32_t number) {
    return lua_rawgeti(lua, LUA_REGISTRYINDEX, (lua_Integer)shelf << 32 | number);
}

static inline void zm_shelf_set(lua_State *lua, zm_shelf shelf, uint32_t number) {
    lua_rawseti(lua, LUA_REGISTRYINDEX, (lua_Integer)shelf << 32 | number);
}

// `state` is -1 for the type's own.
static inline uint32_t zm_callback_number(const zm_script_type *type, int state,
                                          zm_callback callback) {
    return (uint32_t)type->number << 16 | (uint32_t)(state + 1) << 4 | callback;
}

static inline zm_vm *zm_vm_of(lua_State *lua) {
    void *vm;
    lua_getallocf(lua, &vm);
    return vm;
}

// vm.c

// `memory` is ZM_HEAP_SIZE zeroed bytes.
zm_vm *zm_vm_create(void *memory, const zm_script *script);

// Calls a function with `argument` as a light userdata. An error in it fails the script.
void zm_vm_protect(zm_vm *vm, lua_CFunction function, void *argument);

// Tells the world how much of the heap to copy.
void zm_vm_note_size(zm_vm *vm);
// Calls an `update` directly, which is quicker, from outside any other call. The entity's table was
// made when it spawned.
void zm_vm_update(zm_vm *vm, uint32_t callback, const zm_entity *entity);

// Notes the first failure, with the traceback of a thread.
void zm_vm_fail(lua_State *thread, const char *message);

// The same for the error value on top of a thread's stack.
void zm_vm_fail_with_error(lua_State *thread);

// The line of script that is running.
zm_origin zm_vm_origin(lua_State *lua);

// Raises an error, at the line of script that is running.
_Noreturn void zm_raise(lua_State *lua, const char *format, ...) ZM_PRINTF(2);

// watch.c
void zm_vm_watch(lua_State *lua);
// Has the clock read at once, as after a call that may be slow.
void zm_vm_look_soon(lua_State *lua);

// Each of these adds its part of the API: to the globals, or to the table on top of the stack.
void zm_open_sandbox(lua_State *lua);
void zm_open_order(lua_State *lua);
void zm_open_tasks(lua_State *lua);
void zm_open_world(lua_State *lua);
void zm_open_methods(lua_State *lua);
void zm_open_combat(lua_State *lua);
void zm_open_bullets(lua_State *lua);
void zm_open_flow(lua_State *lua);
void zm_open_drawing(lua_State *lua);
int zm_lua_define(lua_State *lua);
int zm_lua_stage(lua_State *lua);
int zm_lua_require(lua_State *lua);

// order.c

// What tells a table, function or thread from all others, alike on every run.
uint64_t zm_stamp_of(lua_State *lua, int index);

// Pushes a list of a table's keys in order, and returns how many.
lua_Integer zm_push_keys(lua_State *lua, int table);

// tasks.c

// Turns a function and its arguments, on top of the stack, into a coroutine that has yet to start.
void zm_push_task(lua_State *lua, int argument_count);

// Gives the coroutine on top of the stack a tick. Returns false once it has ended, and then puts
// its first result in its place.
bool zm_task_advance(lua_State *lua);

// For a C function to return: waits a tick, if that can be done here.
int zm_task_pause(lua_State *lua);
// Runs the handlers of "start", and of the events that the stage began with.
void zm_tasks_begin(lua_State *lua);
void zm_tasks_update(lua_State *lua);

// entity.c

// Pushes nil for NULL.
void zm_push_entity(lua_State *lua, const zm_entity *entity);
bool zm_is_entity(lua_State *lua, int index);

// NULL if it has been removed, or is no entity.
zm_entity *zm_to_entity(lua_State *lua, int index);
zm_entity *zm_check_entity(lua_State *lua, int index);

// The same for one that must be built on a type.
void *zm_check_built_on(lua_State *lua, int index, const zm_type *base);

// properties.c

enum { ZM_EXISTS }; // The one property that a removed entity has.

// -1 if a type's entities have no property of this name.
int zm_property_number(const zm_type *type, const char *name);
void zm_property_push(lua_State *lua, zm_entity *entity, int number);
void zm_property_take(lua_State *lua, zm_entity *entity, int number, int index);

// Moves its top-left corner. A solid carries and pushes what it meets.
void zm_entity_glide(zm_world *world, zm_entity *entity, zm_point corner);

// fields.c

// Reads the `fields` of the definition, which is the second argument, into a type.
void zm_declare_fields(lua_State *lua, zm_script_type *type);

// Adds the value on top of the stack to a type's settings, and pops it.
void zm_declare_setting(lua_State *lua, zm_script_type *type, const char *key);
void zm_field_push(lua_State *lua, const zm_field *field, const void *owner);
void zm_field_take(lua_State *lua, const zm_field *field, void *owner, int index);
// Pushes the value under one of a table's keys, whose list lies above it, and returns the field
// that the key names. `what` is for the error if there is none.
const zm_field *zm_check_key(lua_State *lua, int table, lua_Integer index, zm_fields fields,
                             const char *what);

// saved.c
void zm_vm_set_saved(zm_vm *vm, const char *text);

// callbacks.c

// Gives a type, or a state, the C callbacks that call its Lua ones.
void zm_connect_type(zm_script_type *type);
zm_state zm_connected_state(const char *name, uint32_t allows);

// Runs the `draw` callbacks of what is near the view.
void zm_record_drawings(zm_vm *vm);

// NULL if the type is not a script's.
const zm_script_type *zm_as_script_type(const zm_type *type);

static inline const zm_script_type *zm_script_type_of(const zm_world *world,
                                                      const zm_entity *entity) {
    return zm_as_script_type(zm_kind_of(world, entity)->type);
}

static inline zm_scripted *zm_scripted_of(const zm_script_type *type, const zm_entity *entity) {
    return (zm_scripted *)(void *)((char *)entity + type->scripted_at);
}

// bullets.c
void zm_check_pattern(lua_State *lua, zm_pattern *pattern, const char *text, const zm_volley *base);

// terrain.c
zm_fields zm_script_terrain_fields(void);
void zm_connect_terrain(zm_script_type *type, bool has_surface);

// drawing.c
void zm_draw_strokes(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose);

// values.c. Those that check raise an error for a value of the wrong type, a NaN, or one out of
// range.

zm_world *zm_check_world(lua_State *lua);
float zm_check_float(lua_State *lua, int index);
float zm_optional_float(lua_State *lua, int index, float otherwise);
int32_t zm_check_pixels(lua_State *lua, int index);
zm_vec zm_check_vec(lua_State *lua, int index);
zm_point zm_check_point(lua_State *lua, int index);
zm_box zm_check_box(lua_State *lua, int index);
zm_color zm_check_color(lua_State *lua, int index);

// `choices` has commas between its names. With `otherwise` below 0, one must be given.
int zm_check_choice(lua_State *lua, int index, const char *choices, int otherwise);
zm_direction zm_check_direction(lua_State *lua, int index);

// Names with spaces between, as in "solid one_way".
uint32_t zm_check_surfaces(lua_State *lua, int index, uint32_t otherwise);
const zm_type *zm_check_class(lua_State *lua, int index);

// A copy of a text that is kept for good, as an event's must be.
const char *zm_lasting_text(lua_State *lua, int index);
// A whole number is pushed as an integer, which prints with no ".0".
void zm_push_number(lua_State *lua, double number);
void zm_push_choice(lua_State *lua, const char *choices, int choice);
int zm_push_box(lua_State *lua, zm_box box);

// Sets each key of a table, if there is one at the index, on the entity on top of the stack.
void zm_apply_values(lua_State *lua, int index);

#endif
