# The programs. `cuflame_app` holds what they share. Each command_NAME.c defines the subcommand
# `const Command command_NAME`, and is listed for main.c from here.

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(cuflame_app STATIC ${sources})
target_include_directories(cuflame_app PUBLIC .)
target_link_libraries(cuflame_app PUBLIC cuflame_core Threads::Threads m)

file(GLOB commands RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} command_*.c)
list(TRANSFORM commands REPLACE "(.*)\\.c" "X(\\1)")
list(JOIN commands " " commands)
file(CONFIGURE OUTPUT commands.h CONTENT "#define EACH_COMMAND(X) ${commands}\n")

add_executable(cuflame main.c)
target_include_directories(cuflame PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cuflame PRIVATE cuflame_app)

foreach(program viewer flam3)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${program}/CMakeLists.txt)
    add_subdirectory(${program})
  endif()
endforeach()
