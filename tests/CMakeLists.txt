pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC zenmai PkgConfig::CMOCKA PkgConfig::FORMATS)
target_compile_definitions(test_support PUBLIC
  ZENMAI_PROGRAM="$<TARGET_FILE:zenmai_cli>" ZENMAI_SOURCE="${PROJECT_SOURCE_DIR}")

file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# Gamepads have no public API of their own.
target_include_directories(test_devices PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_devices PRIVATE zenmai_window PkgConfig::SDL2)
target_sources(test_bulletml PRIVATE peer/bulletml_host.c)
target_link_libraries(test_bulletml PRIVATE bulletml stdc++)
set_property(TEST bulletml APPEND PROPERTY ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/peer/leaks.txt")
target_link_options(test_saves PRIVATE -Wl,--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=fclose,--wrap=rename)
target_link_libraries(test_window PRIVATE zenmai_window PkgConfig::SDL2)
target_link_options(test_memory PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_executable(reference ${PROJECT_SOURCE_DIR}/tools/reference.c)
target_include_directories(reference PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reference PRIVATE zenmai)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source IN LISTS examples)
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE zenmai_window)
  add_executable(played_${name} ${source} examples/play.c)
  target_link_libraries(played_${name} PRIVATE test_support)
  add_test(NAME example_${name} COMMAND played_${name} ${PROJECT_SOURCE_DIR}/examples/room.tmx)
endforeach()

add_test(NAME docs COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/docs.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME tutorial COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
