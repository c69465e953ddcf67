# A libcuda.so.1 that fails on request, for cli/test_driver_faults.py.

if(NOT CUFLAME_HAS_CUDA)
  return()
endif()

add_library(fake_driver SHARED fake_driver.c)
target_include_directories(fake_driver SYSTEM PRIVATE
                           $<TARGET_PROPERTY:cuflame_internal,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(fake_driver PRIVATE -Wno-unused-parameter)
set_target_properties(fake_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 C_VISIBILITY_PRESET default)
