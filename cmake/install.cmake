# The install rules, and the files that only an installation needs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(version_header ${PROJECT_SOURCE_DIR}/include/zenmai/zenmai.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${version_header})
file(STRINGS ${version_header} version REGEX "^#define ZM_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
string(JOIN " " modules ${format_modules} ${codec_modules})

# zenmai-config.cmake finds these again, under names that cannot clash with its user's.
target_link_libraries(zenmai PRIVATE $<INSTALL_INTERFACE:PkgConfig::zenmai_needs> $<INSTALL_INTERFACE:-lb64>)
target_link_libraries(zenmai_window PRIVATE $<INSTALL_INTERFACE:PkgConfig::zenmai_window_needs>)
set_target_properties(zenmai_window PROPERTIES EXPORT_NAME window)

install(TARGETS zenmai_cli)
install(TARGETS zenmai zenmai_window EXPORT zenmai-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/zenmai TYPE INCLUDE)
install(FILES lua/zenmai.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/zenmai)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/zenmai)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/zenmai)
configure_file(cmake/zenmai-config.cmake.in package/zenmai-config.cmake @ONLY)
write_basic_package_version_file(package/zenmai-config-version.cmake VERSION ${version} COMPATIBILITY SameMinorVersion)
install(EXPORT zenmai-targets NAMESPACE zenmai:: DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/package/zenmai-config.cmake ${PROJECT_BINARY_DIR}/package/zenmai-config-version.cmake
  DESTINATION ${package_dir})

# Paths are relative, because the prefix is chosen after configuring.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library zenmai zenmai_window)
  configure_file(cmake/${library}.pc.in package/${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

# The man page comes from running the program.
if(CMAKE_CROSSCOMPILING)
  add_custom_target(zenmai_manual)
else()
  add_custom_command(OUTPUT zenmai.1 VERBATIM DEPENDS zenmai_cli tools/man-page.sh
    COMMAND sh ${PROJECT_SOURCE_DIR}/tools/man-page.sh $<TARGET_FILE:zenmai_cli> > zenmai.1)
  add_custom_target(zenmai_manual ALL DEPENDS zenmai.1)
  install(FILES ${PROJECT_BINARY_DIR}/zenmai.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
