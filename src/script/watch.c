// Stopping scripts that run away. The linker sends two of Lua's own calls here.
#include <math.h>
#include <time.h>

#include "script/vm.h"

enum { JUMPS_A_LOOK = 128, DEEPEST_CALL = 5000 };

static const double longest_tick = 1.2; // Seconds.
// No more of a gap between two looks counts, as the program may have been suspended.
static const double longest_gap = 0.7;

// The clock decides nothing but when to give up. A count of instructions would not do, as one call
// to the string library can take as long as a million others.
static void look(lua_State *thread, lua_Debug *call) {
    zm_vm *vm = zm_vm_of(thread);
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    vm->spent += vm->looked_at > 0 ? fmin(now - vm->looked_at, longest_gap) : 0;
    vm->looked_at = now;
    if (vm->spent > longest_tick || vm->heap.refused)
        zm_vm_fail(thread, "the script seems to be in an endless loop; a loop that is meant to "
                           "last needs a zm.wait() in it");
    if (lua_getstack(thread, DEEPEST_CALL, call))
        zm_vm_fail(thread, "runaway recursion: calls are nested over 5,000 deep");
    lua_sethook(thread, look, LUA_MASKCOUNT, vm->failed ? 1 : JUMPS_A_LOOK);
}

void zm_vm_watch(lua_State *lua) {
    lua_sethook(lua, look, LUA_MASKCOUNT, JUMPS_A_LOOK);
}

void zm_vm_look_soon(lua_State *lua) {
    lua_sethook(lua, look, LUA_MASKCOUNT, 1);
}

int luaG_traceexec(lua_State *thread, const void *instruction);
int zm_lua_trace(lua_State *thread, const void *instruction) __asm__("__wrap_luaG_traceexec");
unsigned zm_lua_seed(void) __asm__("__wrap_luaS_hash");

// With a hook set, Lua calls this before every instruction. Told 0, it calls again only after the
// next jump or call, which is enough to catch any loop. The error is raised here because one from
// inside a hook would leave handlers and __close methods to run unwatched.
int zm_lua_trace(lua_State *thread, const void *instruction) {
    luaG_traceexec(thread, instruction);
    if (lua_gethookcount(thread) == 1 && zm_vm_of(thread)->failed) {
        lua_pushnil(thread);
        lua_error(thread);
    }
    return 0;
}

// Lua would seed the hashes of texts from the time, and `#` of a list with holes would show it.
unsigned zm_lua_seed(void) {
    return 0;
}
