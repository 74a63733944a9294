cmake_minimum_required(VERSION 3.21)
project(zenmai C)

option(ZENMAI_TESTS "Build the tests and examples" OFF)
option(ZENMAI_BENCH "Build the benchmarks" OFF)
option(ZENMAI_WERROR "Treat warnings as errors" OFF)
option(ZENMAI_SANITIZE "Build with ASan and UBSan" OFF)
option(ZENMAI_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(-fno-math-errno)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wno-missing-field-initializers)
endif()
if(ZENMAI_WERROR)
  add_compile_options(-Werror)
endif()
if(ZENMAI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
set(format_modules expat libcjson inih libdeflate libzstd stb cgif libutf8proc libunibreak)
set(codec_modules vorbisfile vorbis libmpg123)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET ${format_modules})
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET ${codec_modules})
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET freetype2)
find_library(B64_LIBRARY b64 REQUIRED)
find_path(ZENMAI_FONT_DIR mplus_j12r.pcf.gz PATHS /usr/share/fonts/X11/misc REQUIRED
  DOC "The folder of the M+ bitmap fonts")

include(cmake/lua.cmake)

function(zenmai_embed table root)
  list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${root}" ${patterns})
  list(TRANSFORM names PREPEND "${root}/" OUTPUT_VARIABLE paths)
  string(REPLACE ";" "|" names "${names}")
  add_custom_command(OUTPUT ${table}.c VERBATIM DEPENDS ${paths} cmake/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DFILES=${names} -DTABLE=${table} -DOUTPUT=${table}.c
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
endfunction()

function(zenmai_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

add_executable(font_table tools/font_table.c)
target_include_directories(font_table PRIVATE src)
target_link_libraries(font_table PRIVATE PkgConfig::FREETYPE)
add_custom_command(OUTPUT zm_glyphs.c DEPENDS font_table VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:font_table> ${ZENMAI_FONT_DIR} zm_glyphs.c)
zenmai_embed(zm_assets ${PROJECT_SOURCE_DIR}/assets *.png *.ini)

zenmai_sources(engine_sources base formats level draw terrain sim kit script view audio flow)
add_library(zenmai STATIC ${engine_sources} zm_assets.c zm_glyphs.c lua.o)
add_library(zenmai::zenmai ALIAS zenmai)
target_include_directories(zenmai PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_include_directories(zenmai SYSTEM PRIVATE ${LUA_INCLUDE_DIRS})
target_link_libraries(zenmai PUBLIC -lm
  PRIVATE $<BUILD_INTERFACE:PkgConfig::FORMATS> $<BUILD_INTERFACE:PkgConfig::CODECS> $<BUILD_INTERFACE:${B64_LIBRARY}>)
# A fused multiply-add rounds differently, so games' own code must do without it too.
target_compile_options(zenmai PUBLIC -ffp-contract=off)

# Loading x and y as a pair just after they were stored apart stalls the processor.
zenmai_sources(stepping_sources terrain sim kit)
list(FILTER stepping_sources EXCLUDE REGEX /flight.c)
set_source_files_properties(${stepping_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

# Builds a source once more, for other instructions.
function(zenmai_variant name source)
  add_library(zenmai_${name} OBJECT ${source})
  target_include_directories(zenmai_${name} PRIVATE include src)
  target_compile_options(zenmai_${name} PRIVATE -ffp-contract=off ${ARGN})
  target_sources(zenmai PRIVATE $<TARGET_OBJECTS:zenmai_${name}>)
endfunction()

set(flight src/sim/bullets/flight.c)
zenmai_variant(fly_scalar ${flight} -DZM_FLY=zm_fly_scalar -DLANES=1 -fno-tree-vectorize)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  zenmai_variant(raster_avx2 src/draw/raster.c -DZM_RASTER=zm_raster_avx2 -mavx2)
  zenmai_variant(fly_avx2 ${flight} -DZM_FLY=zm_fly_avx2 -DLANES=8 -mavx2)
  zenmai_variant(fly_avx512 ${flight} -DZM_FLY=zm_fly_avx512 -DLANES=16 -mavx512dq -mprefer-vector-width=512)
  target_compile_definitions(zenmai PRIVATE ZM_HAS_AVX2)
endif()

zenmai_sources(window_sources platform)
add_library(zenmai_window STATIC ${window_sources})
add_library(zenmai::window ALIAS zenmai_window)
target_include_directories(zenmai_window PRIVATE src)
target_link_libraries(zenmai_window PUBLIC zenmai PRIVATE $<BUILD_INTERFACE:PkgConfig::SDL2>)

zenmai_embed(zm_templates ${PROJECT_SOURCE_DIR}/games *.ini *.lua *.xml *.ogg *.tmx *.tsx *.png)
zenmai_sources(cli_sources cli)
add_executable(zenmai_cli ${cli_sources} zm_templates.c)
set_target_properties(zenmai_cli PROPERTIES OUTPUT_NAME zenmai)
target_include_directories(zenmai_cli PRIVATE src)
target_link_libraries(zenmai_cli PRIVATE zenmai_window PkgConfig::FORMATS)

if(ZENMAI_INSTALL)
  include(cmake/install.cmake)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # A parent builds these only if it uses them.
  set_target_properties(zenmai_window zenmai_cli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(ZENMAI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ZENMAI_BENCH)
  add_subdirectory(bench)
endif()
