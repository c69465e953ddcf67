# libcuflame. `cuflame_core` is the static form, which the programs and the tests link.

include(${PROJECT_SOURCE_DIR}/cmake/Variations.cmake)

pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET libxml-2.0 libpng zlib libjpeg)

add_library(cuflame_internal INTERFACE)
target_include_directories(cuflame_internal INTERFACE . include ${GENERATED_DIR})
target_link_libraries(cuflame_internal INTERFACE PkgConfig::CORE_LIBRARIES Threads::Threads m
                                                 ${CMAKE_DL_LIBS})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/core/cpu/loops/")
add_library(cuflame_core STATIC ${sources})
target_include_directories(cuflame_core PUBLIC include)
target_link_libraries(cuflame_core PRIVATE cuflame_internal)
set_property(SOURCE base/version.c PROPERTY COMPILE_DEFINITIONS
             CUFLAME_VERSION="${PROJECT_VERSION}")

include(cpu/loops.cmake)
include(../gpu/device.cmake)
include(image/libraries.cmake)

# The shared form is linked from the static one, so that nothing is compiled twice.
add_library(libcuflame SHARED exports.map)
set_target_properties(libcuflame PROPERTIES
  OUTPUT_NAME cuflame EXPORT_NAME cuflame VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINKER_LANGUAGE C LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_include_directories(libcuflame INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_options(libcuflame PRIVATE LINKER:--as-needed
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_libraries(libcuflame PRIVATE -Wl,--whole-archive cuflame_core -Wl,--no-whole-archive)
