# Each unit/test_*.c is a cmocka program, and each cli/test_*.py a unittest module that drives the
# built programs. gpu/ has both kinds, and its programs need a build with CUDA.
#
# A case that cannot run here prints a line "skipped: REASON". If no other case fails, its test then
# exits with 77, and ctest counts it as skipped.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# Debian's numpy and Pillow serve only Debian's interpreter, which need not be first on the PATH.
find_program(CUFLAME_PYTHON python3 HINTS /usr/bin REQUIRED)
set(run_python ${CUFLAME_PYTHON} -B tests/cli/run.py)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cuflame_core cuflame_internal PkgConfig::CMOCKA)

function(add_test_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

set(test_seconds 900)
if(CMAKE_C_FLAGS MATCHES -fsanitize)
  set(test_seconds 3600)
endif()

# add_cases(NAME all|cpu|gpu COMMAND...)
function(add_cases name cases)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${test_seconds}
                       ENVIRONMENT "CUFLAME_BUILD=${PROJECT_BINARY_DIR};CUFLAME_CASES=${cases}")
endfunction()

# add_test_file(FOLDER/NAME SOURCE COMMAND...). The cases for a GPU become a test of their own,
# gpu/FOLDER/NAME, so that the file's other cases can pass without one.
function(add_test_file name source)
  file(STRINGS ${source} gpu_cases REGEX "ON_EACH_DEVICE|_on_cuda\\)|_on_a_gpu\\(self")
  if(gpu_cases AND NOT name MATCHES "^gpu/")
    add_cases(${name} cpu ${ARGN})
    add_cases(gpu/${name} gpu ${ARGN})
  else()
    add_cases(${name} all ${ARGN})
  endif()
endfunction()

add_test_program(without_cuda gpu/without_cuda.c)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     unit/test_*.c cli/test_*.py gpu/test_*.c gpu/test_*.py)
foreach(source IN LISTS sources)
  cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE name)
  cmake_path(GET source STEM program)
  if(source MATCHES "\\.py$")
    add_test_file(${name} ${source} ${run_python} tests/${source})
  elseif(source MATCHES "^gpu/" AND NOT CUFLAME_HAS_CUDA)
    add_test_file(${name} ${source} without_cuda tests/${source})
  else()
    add_test_program(${program} ${source})
    add_test_file(${name} ${source} ${program})
  endif()
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
