# The programs. What they share is in layers, each of which sees only those before it:
#
#   common    strings, messages, JSON and signals
#   options   the command line's parser and help
#   flames    reading flames, changing them by options, and the device that renders them
#   output    file names, formats, videos and contact sheets
#   batch     a list of pictures, from the plan to the report

# Makes a library PREFIX_FOLDER of each further argument, on top of the libraries `below`.
function(add_layers prefix below)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    add_library(${prefix}_${folder} STATIC ${sources})
    target_include_directories(${prefix}_${folder} PUBLIC ${folder})
    target_link_libraries(${prefix}_${folder} PUBLIC ${below})
    set(below ${prefix}_${folder})
  endforeach()
endfunction()

add_layers(app "cuflame_core;Threads::Threads;m" common options flames output batch)
pkg_check_modules(TEXT_LIBRARIES REQUIRED IMPORTED_TARGET json-c>=0.14 libutf8proc)
target_link_libraries(app_common PRIVATE PkgConfig::TEXT_LIBRARIES)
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
