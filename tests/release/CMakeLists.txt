# Holds this build to each release that scripts/record-release has stored in tests/data/releases.

# abidiff learns the library's types from its debugging information.
target_compile_options(cuflame_core PRIVATE -g)

add_executable(client client.c)
target_link_libraries(client PRIVATE libcuflame)
set_target_properties(client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(name test_files test_interface)
  add_test_file(release/${name} ${name}.py ${run_python} tests/release/${name}.py)
endforeach()
