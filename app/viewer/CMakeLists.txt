# `cuflame-view`, the live window. It is a program of its own, so that `cuflame` needs no SDL.
# Its layers, each of which sees only those before it:
#
#   drawing    boxes and text
#   painting   the progressive render and its threads
#   model      what is open and on view: flames, edits, the timeline and the grids
#   actions    what the user can do, and the keys for it
#   screens    the window and all that is in it

pkg_check_modules(SDL IMPORTED_TARGET sdl2>=2.0.20)
if(NOT SDL_FOUND)
  message(STATUS "No SDL2 of 2.0.20 or later (libsdl2-dev): building without the viewer")
  return()
endif()

add_layers(viewer "cuflame_app;PkgConfig::SDL" drawing painting model actions screens)
add_executable(cuflame-view main.c pointer.c)
target_link_libraries(cuflame-view PRIVATE viewer_screens)
target_compile_definitions(cuflame PRIVATE VIEWER_NEEDS_SDL)

# Once more, with a GPU that fails on request, for tests/cli/test_viewer.py.
if(CUFLAME_TESTS)
  add_executable(cuflame-view-failing-gpu main.c pointer.c
                 ${PROJECT_SOURCE_DIR}/tests/failing_gpu/failing_gpu.c)
  target_link_libraries(cuflame-view-failing-gpu PRIVATE viewer_screens cuflame_internal)
  target_link_options(cuflame-view-failing-gpu PRIVATE LINKER:--wrap=cuflame_device_open
                      LINKER:--wrap=cuflame_device_list)
  set_target_properties(cuflame-view-failing-gpu PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()

pkg_check_modules(FONTS IMPORTED_TARGET SDL2_ttf>=2.0.18 fontconfig)
if(FONTS_FOUND)
  target_compile_definitions(viewer_drawing PRIVATE HAVE_SYSTEM_FONTS)
  target_link_libraries(viewer_drawing PRIVATE PkgConfig::FONTS)
  target_compile_definitions(cuflame PRIVATE VIEWER_NEEDS_FONTS)
else()
  set_property(SOURCE drawing/system_fonts.c PROPERTY HEADER_FILE_ONLY ON)
  message(STATUS "No SDL2_ttf (libsdl2-ttf-dev, libfontconfig-dev): the viewer gets a plain font")
endif()
