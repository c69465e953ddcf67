# The parts of the viewer that work without a window. cli/test_viewer*.py drive the real one.

# These link no SDL, which keeps the document free of it.
foreach(name test_document test_editing test_reload test_timeline)
  add_test_program(${name} ${name}.c)
  target_sources(${name} PRIVATE documents.c)
  target_link_libraries(${name} PRIVATE viewer_document)
  add_test_file(viewer/${name} ${name}.c ${name})
endforeach()

if(NOT TARGET cuflame-view)
  return()
endif()

add_test_program(test_export test_export.c)
target_sources(test_export PRIVATE documents.c)
target_link_libraries(test_export PRIVATE viewer_rendering failing_gpu)
target_link_options(test_export PRIVATE LINKER:--wrap=cuflame_request_set_strips)
add_test_file(viewer/test_export test_export.c test_export)

# The viewer once more, with a GPU that fails on request.
add_executable(cuflame-view-failing-gpu)
target_link_libraries(cuflame-view-failing-gpu PRIVATE viewer_main failing_gpu)
set_target_properties(cuflame-view-failing-gpu PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
