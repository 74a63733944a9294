# Makes lua.o: the system's Lua, bound to musl's maths. The C libraries of other targets round sin
# and pow differently from each other, and `^` calls pow from inside the interpreter.
pkg_check_modules(LUA REQUIRED lua5.4)
find_library(ZENMAI_LUA_ARCHIVE liblua5.4.a HINTS ${LUA_LIBRARY_DIRS} REQUIRED)
find_file(ZENMAI_MUSL_ARCHIVE libc.a PATHS /usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-musl /usr/lib/musl/lib
  NO_DEFAULT_PATH REQUIRED)

set(functions pow exp log log2 log10 sin cos tan asin acos atan2 sinh cosh tanh)
list(TRANSFORM functions PREPEND -Wl,--undefined= OUTPUT_VARIABLE wanted)
list(TRANSFORM functions PREPEND --keep-global-symbol= OUTPUT_VARIABLE kept)
add_custom_command(OUTPUT lua.o VERBATIM DEPENDS ${ZENMAI_LUA_ARCHIVE} ${ZENMAI_MUSL_ARCHIVE}
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${wanted} ${ZENMAI_MUSL_ARCHIVE} -o lua_maths.o
  COMMAND ${CMAKE_OBJCOPY} ${kept} lua_maths.o
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib lua_maths.o -Wl,--whole-archive ${ZENMAI_LUA_ARCHIVE} -o lua.o
          -Wl,--wrap=luaG_traceexec,--wrap=luaS_hash # See src/script/watch.c.
  # With strcmp, strings compare alike in every locale.
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=lua* --redefine-sym strcoll=strcmp lua.o)
