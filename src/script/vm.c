// Calling into Lua safely, and telling of its errors.
#include "script/vm.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRACED_CALLS = 12 };

static const zm_module *module_named(const zm_script *script, const char *name, size_t length) {
    ZM_EACH (const zm_module, module, script->modules)
        if (strlen(module->name) == length && memcmp(module->name, name, length) == 0)
            return module;
    return NULL;
}

zm_origin zm_vm_origin(lua_State *lua) {
    const zm_script *script = zm_vm_of(lua)->script;
    lua_Debug call;
    for (int level = 0; lua_getstack(lua, level, &call); level++) {
        lua_getinfo(lua, "Sl", &call);
        const zm_module *module = module_named(script, call.source + 1, call.srclen - 1);
        if (module)
            return (zm_origin){module->path, call.currentline};
    }
    return (zm_origin){script->modules.items[0].path, 0};
}

// Lua starts a message with "file:line: ". Returns the rest.
static const char *take_origin(zm_vm *vm, const char *message) {
    const char *colon = strchr(message, ':');
    const zm_module *module =
        colon ? module_named(vm->script, message, (size_t)(colon - message)) : NULL;
    char *rest = NULL;
    long line = module ? strtol(colon + 1, &rest, 10) : 0;
    if (!module || strncmp(rest, ": ", 2) != 0)
        return message;
    vm->failed_at = (zm_origin){module->path, (int)line};
    return rest + 2;
}

// It allocates nothing, so it works when memory has run out.
void zm_vm_fail(lua_State *thread, const char *message) {
    zm_vm *vm = zm_vm_of(thread);
    if (vm->failed)
        return;
    vm->failed = true;
    vm->failed_at = zm_vm_origin(thread);
    if (vm->heap.refused)
        message = "the script ran out of memory: it may use 64 MB";
    const char *hint = strstr(message, "near '<\\2")
                           ? "; a full-width space, or any character outside ASCII, may stand only "
                             "in a text or a comment"
                           : "";
    int size =
        snprintf(vm->failure, sizeof vm->failure, "%.600s%s", take_origin(vm, message), hint);
    lua_Debug call;
    for (int level = 0; level < TRACED_CALLS && lua_getstack(thread, level, &call); level++) {
        lua_getinfo(thread, "Sln", &call);
        if (call.currentline > 0)
            size += snprintf(vm->failure + size, sizeof vm->failure - (size_t)size,
                             "\n  at %s:%d%s%.30s", call.short_src, call.currentline,
                             call.name ? ", in " : "", call.name ? call.name : "");
    }
}

void zm_vm_fail_with_error(lua_State *thread) {
    zm_vm_fail(thread, lua_type(thread, -1) == LUA_TSTRING
                           ? lua_tostring(thread, -1)
                           : "an error was raised with something other than a text");
}

void zm_raise(lua_State *lua, const char *format, ...) {
    char message[600];
    va_list details;
    va_start(details, format);
    vsnprintf(message, sizeof message, format, details);
    va_end(details);
    luaL_error(lua, "%s", message);
    __builtin_unreachable();
}

static int note_error(lua_State *lua) {
    zm_vm_fail_with_error(lua);
    return 1;
}

// Between calls, the main thread's stack holds these.
enum { HANDLER = 1, LAST_UPDATE };

static void finish_call(zm_vm *vm, int argument_count, int handler) {
    if (lua_pcall(vm->lua, argument_count, 0, handler) != LUA_OK) {
        zm_vm_fail_with_error(vm->lua);
        lua_pop(vm->lua, 1);
    } else if (vm->heap.refused) {
        zm_vm_fail(vm->lua, "");
    }
}

void zm_vm_protect(zm_vm *vm, lua_CFunction function, void *argument) {
    if (!vm->failed && !lua_checkstack(vm->lua, 4))
        zm_vm_fail(vm->lua, "runaway recursion");
    if (vm->failed)
        return;
    lua_pushcfunction(vm->lua, note_error);
    lua_pushcfunction(vm->lua, function);
    lua_pushlightuserdata(vm->lua, argument);
    finish_call(vm, 1, -3);
    lua_pop(vm->lua, 1);
    zm_vm_note_size(vm);
}

void zm_vm_note_size(zm_vm *vm) {
    if (vm->world)
        zm_world_use_memory(vm->world, (size_t)(vm->heap.top - (char *)vm));
}

void zm_vm_update(zm_vm *vm, uint32_t callback, const zm_entity *entity) {
    if (vm->failed)
        return;
    if (vm->last_update != callback) {
        zm_shelf_get(vm->lua, ZM_SHELF_CALLBACKS, vm->last_update = callback);
        lua_replace(vm->lua, LAST_UPDATE);
    }
    lua_pushvalue(vm->lua, LAST_UPDATE);
    zm_shelf_get(vm->lua, ZM_SHELF_ENTITIES, entity->handle.slot);
    lua_pushinteger(vm->lua, vm->world->state->tick);
    finish_call(vm, 2, HANDLER);
}

zm_vm *zm_vm_create(void *memory, const zm_script *script) {
    zm_vm *vm = memory;
    vm->heap = (zm_heap){(char *)(vm + 1), (char *)(vm + 1), (char *)memory + ZM_HEAP_SIZE};
    vm->script = script;
    vm->lua = lua_newstate(zm_heap_allocate, vm);
    memset(lua_getextraspace(vm->lua), 0, LUA_EXTRASPACE);
    zm_vm_watch(vm->lua);
    lua_pushcfunction(vm->lua, note_error);
    lua_pushnil(vm->lua);
    return vm;
}
