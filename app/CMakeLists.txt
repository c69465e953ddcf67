# The programs. What they share is in layers, each of which sees only those before it:
#
#   common    strings, messages, JSON and signals
#   options   the command line's parser and help
#   flames    reading flames, changing them by options, and the device that renders them
#   output    file names, formats, videos and contact sheets
#   batch     a list of pictures, from the plan to the report

set(below cuflame_core Threads::Threads m)
foreach(layer common options flames output batch)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.c)
  add_library(app_${layer} STATIC ${sources})
  target_include_directories(app_${layer} PUBLIC ${layer})
  target_link_libraries(app_${layer} PUBLIC ${below})
  set(below app_${layer})
endforeach()
add_library(cuflame_app ALIAS app_batch)

# Each commands/NAME.c defines `const Command command_NAME`, and is listed for main.c from here.
file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
list(TRANSFORM commands REPLACE ".*/(.*)\\.c" "X(command_\\1)" OUTPUT_VARIABLE entries)
list(JOIN entries " " entries)
file(CONFIGURE OUTPUT commands.h CONTENT "#define EACH_COMMAND(X) ${entries}\n")

add_executable(cuflame main.c ${commands})
target_include_directories(cuflame PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cuflame PRIVATE cuflame_app)

# The examples, where `bench` and the viewer look for them in a build folder.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/share/cuflame)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/flames ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/share/cuflame/flames
     SYMBOLIC)

add_subdirectory(viewer)
add_subdirectory(flam3)
