# Makes the build that is packaged, where the one at hand is for this machine's GPU alone.

execute_process(COMMAND ${CMAKE_COMMAND} -B ${CPACK_CUFLAME_PACKAGED} ${CPACK_CUFLAME_OPTIONS}
                COMMAND_ERROR_IS_FATAL ANY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${CPACK_CUFLAME_PACKAGED} --parallel ${cores}
                COMMAND_ERROR_IS_FATAL ANY)
