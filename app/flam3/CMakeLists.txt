# flam3-render and flam3-animate. They get a folder of their own, so that they hide flam3's programs
# only from those who put it on the PATH.

add_library(flam3_shared STATIC making.c rendering.c rendition.c saving.c session.c settings.c)
target_link_libraries(flam3_shared PUBLIC cuflame_app)

foreach(program render animate)
  add_executable(flam3-${program} ${program}.c)
  target_link_libraries(flam3-${program} PRIVATE flam3_shared)
  set_target_properties(flam3-${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                    ${PROJECT_BINARY_DIR}/flam3)
endforeach()
