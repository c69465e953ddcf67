cmake_minimum_required(VERSION 3.22)
project(cuflame VERSION 1.1.0 DESCRIPTION "A fast fractal flame renderer" LANGUAGES C)

option(CUFLAME_CUDA "Build the CUDA device if the toolkit is there" ON)
option(CUFLAME_TESTS "Build the tests" ON)
option(CUFLAME_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wdouble-promotion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes $<$<BOOL:${CUFLAME_WERROR}>:-Werror>)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(app)
include(cmake/Install.cmake)
include(cmake/Package.cmake)
if(CUFLAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
