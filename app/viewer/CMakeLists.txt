# `cuflame-view`, the live window. It is a program of its own, so that `cuflame` needs no SDL.
# Its layers, each of which sees only those before it:
#
#   document      the open flames, their edits and undo; built and tested without SDL
#   drawing       the window, boxes and text
#   widgets       buttons, sliders and fields, which know nothing of flames
#   rendering     the workers, and their renders: the live one, previews and saved pictures
#   controllers   what the user can do: each changes the document, or follows it
#   screens       draws the controllers' state
#   panels        the editor's widgets, which show the controllers and call them
#
# The files in this folder put them together, and map keys and the mouse to the controllers.

add_layers(viewer cuflame_app document)

pkg_check_modules(SDL IMPORTED_TARGET sdl2>=2.0.20 SDL2_ttf>=2.0.18 fontconfig)
if(NOT SDL_FOUND)
  message(STATUS "Building without the viewer: it needs SDL2 2.0.20, SDL2_ttf 2.0.18 and "
                 "fontconfig (libsdl2-dev, libsdl2-ttf-dev, libfontconfig-dev)")
  return()
endif()

add_layers(viewer "viewer_document;PkgConfig::SDL" drawing widgets rendering controllers screens
           panels)

# As objects, for tests/viewer links them once more.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(viewer_main OBJECT ${sources})
target_link_libraries(viewer_main PUBLIC viewer_panels)
add_executable(cuflame-view)
target_link_libraries(cuflame-view PRIVATE viewer_main)
target_compile_definitions(cuflame PRIVATE VIEWER_NEEDS_SDL)
