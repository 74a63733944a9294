pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(zenmai_bench ${sources})
target_link_libraries(zenmai_bench PRIVATE zenmai PkgConfig::PIXMAN ${CHIPMUNK_LIBRARY})
target_link_libraries(zenmai_bench PRIVATE PkgConfig::FORMATS)
target_compile_definitions(zenmai_bench PRIVATE ZENMAI_PROGRAM="$<TARGET_FILE:zenmai_cli>")
