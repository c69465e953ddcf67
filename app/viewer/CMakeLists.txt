# `cuflame-view`, the live window. It is a program of its own, so that `cuflame` needs no SDL.

pkg_check_modules(SDL IMPORTED_TARGET sdl2>=2.0.22)
if(NOT SDL_FOUND)
  message(STATUS "No SDL2 (libsdl2-dev): building without the viewer")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/system_fonts\\.c$")
add_executable(cuflame-view ${sources})
target_link_libraries(cuflame-view PRIVATE cuflame_app PkgConfig::SDL)

pkg_check_modules(FONTS IMPORTED_TARGET SDL2_ttf>=2.0.18 fontconfig)
if(FONTS_FOUND)
  target_sources(cuflame-view PRIVATE system_fonts.c)
  target_compile_definitions(cuflame-view PRIVATE HAVE_SYSTEM_FONTS)
  target_link_libraries(cuflame-view PRIVATE PkgConfig::FONTS)
else()
  message(STATUS "No SDL2_ttf (libsdl2-ttf-dev, libfontconfig-dev): the viewer gets a plain font")
endif()
