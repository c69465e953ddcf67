# `cuflame` once more, with a GPU that fails on request, for cli/test_failing_gpu.py.

get_target_property(sources cuflame SOURCES)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/app/ REGEX "^[^/]")
add_executable(cuflame-failing-gpu failing_gpu.c ${sources})
target_include_directories(cuflame-failing-gpu PRIVATE ${PROJECT_BINARY_DIR}/app)
target_link_libraries(cuflame-failing-gpu PRIVATE cuflame_app cuflame_internal)
target_link_options(cuflame-failing-gpu PRIVATE LINKER:--wrap=cuflame_device_open
                    LINKER:--wrap=cuflame_device_list)
set_target_properties(cuflame-failing-gpu PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
