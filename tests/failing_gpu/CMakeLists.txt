# A GPU that fails on request: under the library's device choice, and under `cuflame` once more,
# for cli/test_failing_gpu.py.

add_library(failing_gpu OBJECT failing_gpu.c)
target_link_libraries(failing_gpu PRIVATE cuflame_internal)
target_link_options(failing_gpu INTERFACE LINKER:--wrap=cuflame_device_open
                    LINKER:--wrap=cuflame_device_list)

add_test_program(test_fallback test_fallback.c)
target_link_libraries(test_fallback PRIVATE failing_gpu)
add_test_file(failing_gpu/test_fallback test_fallback.c test_fallback)

get_target_property(sources cuflame SOURCES)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/app/ REGEX "^[^/]")
add_executable(cuflame-failing-gpu ${sources})
target_include_directories(cuflame-failing-gpu PRIVATE ${PROJECT_BINARY_DIR}/app)
target_link_libraries(cuflame-failing-gpu PRIVATE cuflame_app failing_gpu)
set_target_properties(cuflame-failing-gpu PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
