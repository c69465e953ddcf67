# Each unit/test_*.c is a cmocka program, and each cli/test_*.py a unittest module that drives the
# built programs. Those in gpu/ are cmocka programs that need a build with CUDA. A test that cannot
# run on this machine skips and says why; a whole program does so by exiting with 77.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cuflame_core cuflame_internal PkgConfig::CMOCKA)

file(GLOB units CONFIGURE_DEPENDS unit/test_*.c)
if(CUFLAME_HAS_CUDA)
  file(GLOB gpu_units CONFIGURE_DEPENDS gpu/test_*.c)
else()
  message(STATUS "The tests in tests/gpu are skipped: this build has no CUDA")
endif()
foreach(source IN LISTS units gpu_units)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME unit/${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(unit/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

# Debian's numpy and Pillow serve only Debian's interpreter, which need not be first on the PATH.
find_program(CUFLAME_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB modules CONFIGURE_DEPENDS cli/test_*.py)
foreach(source IN LISTS modules)
  cmake_path(GET source STEM name)
  add_test(NAME cli/${name} COMMAND ${CUFLAME_PYTHON} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli/${name} PROPERTIES TIMEOUT 900
                       ENVIRONMENT CUFLAME_BUILD=${PROJECT_BINARY_DIR})
endforeach()

add_subdirectory(failing_gpu)
if(CUFLAME_HAS_CUDA)
  add_subdirectory(fake_driver)
endif()
