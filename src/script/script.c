// Loading a script, and running it anew in each world.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/path.h"
#include "script/vm.h"

static const zm_module *read_module(zm_script *script, const char *name, const char *path,
                                    zm_report *report) {
    zm_module module = {zm_arena_string(&script->arena, name),
                        zm_arena_string(&script->arena, path)};
    if (!module.name || !module.path || !zm_file_read_text(path, &module.source, report))
        return NULL;
    if (ZM_APPEND(&script->arena, script->modules, module))
        return &script->modules.items[script->modules.count - 1];
    free(module.source.data);
    return NULL;
}

static void run_module(lua_State *lua, const zm_module *module) {
    const char *label = lua_pushfstring(lua, "@%s", module->name);
    if (luaL_loadbufferx(lua, module->source.data, module->source.size, label, "t") != LUA_OK)
        lua_error(lua);
    lua_call(lua, 0, 1);
}

// Only the first run reads files.
static const zm_module *find_module(lua_State *lua, const char *name) {
    zm_vm *vm = zm_vm_of(lua);
    ZM_EACH (const zm_module, module, vm->script->modules)
        if (strcmp(module->name, name) == 0)
            return module;
    if (!vm->learner)
        zm_raise(lua, "\"%s\" is first required during play; require it at the top of a file",
                 name);
    const char *path = zm_path_find(&vm->learner->arena, name,
                                    (zm_origin){vm->script->modules.items[0].path}, "script", NULL);
    if (!path)
        zm_raise(lua, "there is no \"%s\" in the game's folder", name);
    const char *main_path = vm->script->modules.items[0].path;
    if (!zm_path_is_beside_or_below(path, main_path))
        zm_raise(lua, "\"%s\" is a link to a file outside the game's folder", name);
    const zm_module *module = read_module(vm->learner, name, path, vm->report);
    if (!module)
        zm_raise(lua, "\"%s\" cannot be read", name);
    return module;
}

int zm_lua_require(lua_State *lua) {
    size_t length;
    const char *given = luaL_checklstring(lua, 1, &length);
    lua_pushlstring(lua, given, zm_path_has_extension(given, ".lua") ? length - 4 : length);
    // With every dot a slash, no name can go up a folder.
    const char *stem = luaL_gsub(lua, luaL_gsub(lua, lua_tostring(lua, -1), "\\", "/"), ".", "/");
    if (strncmp(given, "./", 2) == 0)
        stem += 2;
    if (*stem == '/' || strchr(stem, ':'))
        zm_raise(lua, "\"%s\" is outside the game's folder", given);
    const char *name = lua_pushfstring(lua, "%s.lua", stem);
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_LOADED);
    int loaded = lua_gettop(lua);
    if (lua_getfield(lua, loaded, name) == LUA_TLIGHTUSERDATA)
        zm_raise(lua, "\"%s\" requires itself, directly or through others", name);
    if (!lua_isnil(lua, -1))
        return 1;
    const zm_module *module = find_module(lua, name);
    lua_pushlightuserdata(lua, NULL);
    lua_setfield(lua, loaded, name);
    run_module(lua, module);
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, loaded, name);
    return 1;
}

static int open_api(lua_State *lua) {
    for (int i = 0; i < ZM_TRAVERSAL; i++) {
        lua_newtable(lua);
        zm_shelf_set(lua, ZM_SHELF_SINGLES, (uint32_t)i);
    }
    zm_open_sandbox(lua);
    zm_open_order(lua);
    lua_newtable(lua);
    luaL_setfuncs(
        lua, (const luaL_Reg[]){{"define", zm_lua_define}, {"stage", zm_lua_stage}, {NULL}}, 0);
    zm_open_tasks(lua);
    zm_open_world(lua);
    zm_open_flow(lua);
    zm_shelf_get(lua, ZM_SHELF_SINGLES, ZM_METHODS);
    zm_open_methods(lua);
    zm_open_combat(lua);
    zm_open_bullets(lua);
    zm_open_drawing(lua);
    lua_setfield(lua, -2, "Entity");
    lua_setglobal(lua, "zm");
    return 0;
}

static int run_main(lua_State *lua) {
    run_module(lua, &zm_vm_of(lua)->script->modules.items[0]);
    return 0;
}

static void start(zm_vm *vm, const char *saved) {
    zm_vm_protect(vm, open_api, NULL);
    zm_vm_set_saved(vm, saved);
    zm_vm_protect(vm, run_main, NULL);
}

static void create(zm_world *world, const void *script, const char *saved) {
    zm_vm *vm = zm_vm_create(zm_world_memory(world), script);
    start(vm, saved);
    vm->world = world;
    zm_vm_note_size(vm);
}

static int announce_start(lua_State *lua) {
    zm_tasks_begin(lua);
    return 0;
}

static void run_last(zm_world *world, lua_CFunction function) {
    zm_vm *vm = zm_world_memory(world);
    zm_vm_protect(vm, function, NULL);
    zm_vm_note_size(vm);
    vm->spent = vm->looked_at = 0;
}

static void begin(zm_world *world) {
    run_last(world, announce_start);
}

static int end_tick(lua_State *lua) {
    zm_tasks_update(lua);
    zm_record_drawings(zm_vm_of(lua));
    return 0;
}

static void update(zm_world *world) {
    run_last(world, end_tick);
}

static bool report_failure(const zm_vm *vm, zm_report *report) {
    if (vm && vm->failed)
        zm_report_add(report, ZM_ERROR, vm->failed_at, "%s", vm->failure);
    return vm && vm->failed;
}

static bool learn(zm_script *script, zm_settings *settings, zm_report *report) {
    void *memory = calloc(1, ZM_HEAP_SIZE);
    if (!memory)
        return zm_fail_memory(report);
    zm_vm *vm = zm_vm_create(memory, script);
    vm->learner = script;
    vm->report = report;
    start(vm, NULL);
    bool ok = !report_failure(vm, report);
    free(memory);
    for (int32_t i = script->base_count; ok && i < script->types.count; i++) {
        const zm_script_type *type = script->types.items[i]->context;
        ZM_EACH (const zm_setting, setting, type->settings)
            zm_settings_add(settings, *setting);
    }
    return ok;
}

zm_script *zm_script_load(const char *path, zm_types bases, zm_settings *settings,
                          zm_report *report) {
    zm_script *script = calloc(1, sizeof *script);
    if (!script) {
        zm_fail_memory(report);
        return NULL;
    }
    script->extension = (zm_extension){ZM_HEAP_SIZE, script, create, begin, update};
    for (int i = 0; i < bases.count; i++)
        script->base_count += ZM_APPEND(&script->arena, script->types, bases.items[i]);
    bool ok =
        read_module(script, zm_path_name(path), path, report) && learn(script, settings, report);
    if (script->arena.failed || settings->arena.failed)
        ok = zm_fail_memory(report);
    if (!ok)
        zm_script_destroy(script);
    return ok ? script : NULL;
}

void zm_script_destroy(zm_script *script) {
    if (!script)
        return;
    ZM_EACH (zm_module, module, script->modules)
        free(module->source.data);
    ZM_EACH (zm_script_level, built, script->levels)
        zm_level_destroy(built->level);
    zm_arena_free(&script->arena);
    free(script);
}

zm_types zm_script_types(const zm_script *script) {
    return (zm_types){script->types.items, script->types.count};
}

const zm_extension *zm_script_extension(const zm_script *script) {
    return &script->extension;
}

zm_cutscenes zm_script_cutscenes(const zm_script *script) {
    return (zm_cutscenes){script->cutscenes.items, script->cutscenes.count};
}

zm_level *zm_script_take_level(zm_script *script, int index, const char **name) {
    if (index >= script->levels.count)
        return NULL;
    zm_script_level built = script->levels.items[index];
    script->levels.items[index].level = NULL;
    *name = built.name;
    return built.level;
}

bool zm_script_failed(const zm_world *world, zm_report *report) {
    return report_failure(zm_world_memory(world), report);
}

const char *zm_script_take_output(zm_world *world) {
    zm_vm *vm = zm_world_memory(world);
    if (!vm || vm->output_size == 0)
        return "";
    vm->output_size = 0;
    return vm->output;
}
