# What `cmake --install` puts in place. No installed file holds the prefix, so the tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR})
set(programs cuflame)
if(TARGET cuflame-view)
  list(APPEND programs cuflame-view)
  install(FILES assets/desktop/cuflame.desktop DESTINATION ${data_dir}/applications)
  install(FILES assets/desktop/cuflame.xml DESTINATION ${data_dir}/mime/packages)
  install(FILES assets/desktop/cuflame.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
endif()
install(TARGETS ${programs})
install(TARGETS flam3-render flam3-animate DESTINATION libexec/cuflame/flam3)

# The viewer looks for the examples at ../share/cuflame/flames from its own folder.
install(DIRECTORY flames scripts/cluster DESTINATION share/cuflame USE_SOURCE_PERMISSIONS)
install(FILES assets/completion/cuflame.bash DESTINATION ${data_dir}/bash-completion/completions
        RENAME cuflame)
install(FILES assets/completion/_cuflame DESTINATION ${data_dir}/zsh/site-functions)

# ---- The manual, laid out as in the repository so that its links hold ----

file(GLOB pages CONFIGURE_DEPENDS *.md)
file(GLOB pictures CONFIGURE_DEPENDS assets/*.jpg assets/*.png assets/*.gif)
install(FILES ${pages} TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${pictures} DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)
install(DIRECTORY assets/gallery assets/walkthrough DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)

set(man_page_maker ${PROJECT_SOURCE_DIR}/scripts/make-man-page)
add_custom_command(OUTPUT cuflame.1 COMMAND ${man_page_maker} $<TARGET_FILE:cuflame> cuflame.1
                   DEPENDS ${man_page_maker} ${programs} VERBATIM)
add_custom_target(man_page ALL DEPENDS cuflame.1)
install(FILES ${PROJECT_BINARY_DIR}/cuflame.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# ---- The library ----

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cuflame)
install(TARGETS libcuflame EXPORT cuflame INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/ TYPE INCLUDE)
install(EXPORT cuflame NAMESPACE cuflame:: FILE cuflameConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(cuflameConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cuflameConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/cuflame.pc.in cuflame.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cuflame.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
