# Finds a CUDA toolkit that can build the kernels here. It sets `nvcc_flags`, `targets` and
# `with_all_code`, or else `without_cuda` to the end of the sentence "this cuflame was built without
# CUDA".

set(oldest_toolkit 11.8)

# Otherwise the cache would hide a better toolkit from the next run of CMake.
function(forget_toolkit)
  get_directory_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "^CUDA(Toolkit)?_")
  list(REMOVE_ITEM names CUDAToolkit_ROOT)
  foreach(name IN LISTS names)
    unset(${name} CACHE)
  endforeach()
endfunction()

function(refuse_toolkit cause details)
  message(WARNING "This build renders on the CPU only: ${CUDAToolkit_NVCC_EXECUTABLE}, of CUDA "
    "${CUDAToolkit_VERSION}, ${cause}.\n${details}\nTo use another toolkit, run CMake again with "
    "-DCUDAToolkit_ROOT=FOLDER, such as /usr/local/cuda. -DCUFLAME_CUDA=OFF ends this warning.")
  set(without_cuda ", since the nvcc ${CUDAToolkit_VERSION} that it found ${cause}" PARENT_SCOPE)
  forget_toolkit()
endfunction()

if(CUFLAME_CUDA)
  find_package(CUDAToolkit QUIET)
endif()
if(NOT CUFLAME_CUDA OR NOT CUDAToolkit_NVCC_EXECUTABLE)
  message(STATUS "No CUDA toolkit in use: this build renders on the CPU only")
  set(without_cuda "")
  return()
endif()
if(CUDAToolkit_VERSION VERSION_LESS oldest_toolkit)
  refuse_toolkit("is older than ${oldest_toolkit}" "Install CUDA ${oldest_toolkit} or later.")
  return()
endif()
find_path(nvrtc_header nvrtc.h HINTS ${CUDAToolkit_INCLUDE_DIRS} NO_CACHE NO_DEFAULT_PATH)
if(NOT CUDAToolkit_FOUND OR NOT nvrtc_header)
  refuse_toolkit("lacks a part of the toolkit" "Install the development files of cudart and NVRTC.")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/architectures.cmake)

# With _GNU_SOURCE, which g++ sets, a glibc newer than the toolkit declares functions that clash
# with CUDA's: cospi and sinpi from 2.41 on, and then rsqrt.
list(TRANSFORM architectures PREPEND sm_ OUTPUT_VARIABLE targets)
list(JOIN targets , targets)
set(with_all_code -fatbin -code=${targets},compute_75)
set(nvcc_flags -Xfatbin=-compress-all -std=c++17 --use_fast_math
    -U_GNU_SOURCE -D_DEFAULT_SOURCE -arch=compute_75
    -I${CMAKE_CURRENT_LIST_DIR} -I${CMAKE_CURRENT_SOURCE_DIR} -I${GENERATED_DIR})
if(CMAKE_CUDA_HOST_COMPILER)
  list(APPEND nvcc_flags -ccbin ${CMAKE_CUDA_HOST_COMPILER})
endif()

execute_process(
  COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} ${nvcc_flags} ${with_all_code}
          -o ${CMAKE_CURRENT_BINARY_DIR}/trial.fatbin ${CMAKE_CURRENT_LIST_DIR}/kernels/reduce.cu
  RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
if(failed)
  string(SUBSTRING "${said}" 0 1000 said)
  string(CONCAT details "It said:\n${said}\nIf it wants an older compiler, name one with "
                        "-DCMAKE_CUDA_HOST_COMPILER=g++-12 or the like.")
  refuse_toolkit("cannot compile a kernel on this system" "${details}")
  return()
endif()
message(STATUS "CUDA ${CUDAToolkit_VERSION}: machine code for ${architectures}")
