# The CUDA device, as part of cuflame_core. Its host side is C on the driver's API, and nvcc makes
# only the kernels, as fat binaries that are embedded. So nothing of CUDA is linked.

set(gpu_dir ${CMAKE_CURRENT_LIST_DIR})
if(CUFLAME_CUDA)
  find_package(CUDAToolkit 11.8 QUIET)
endif()
if(NOT CUFLAME_CUDA OR NOT CUDAToolkit_FOUND)
  message(STATUS "No CUDA toolkit in use: this build renders on the CPU only")
  target_sources(cuflame_core PRIVATE ${gpu_dir}/absent.c)
  return()
endif()

# Machine code also runs on later cards of its generation; any other card compiles the PTX.
set(default_architectures 75 80 90)
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
  list(APPEND default_architectures 120)
endif()
set(CUFLAME_CUDA_ARCHITECTURES "${default_architectures}" CACHE STRING
    "Compute capabilities to make machine code for")
message(STATUS "CUDA ${CUDAToolkit_VERSION}: machine code for ${CUFLAME_CUDA_ARCHITECTURES}")

list(TRANSFORM CUFLAME_CUDA_ARCHITECTURES PREPEND sm_ OUTPUT_VARIABLE targets)
list(JOIN targets , targets)
set(nvcc_flags -fatbin -Xfatbin=-compress-all -std=c++17 --use_fast_math
    -arch=compute_75 -code=${targets},compute_75
    -I${gpu_dir} -I${CMAKE_CURRENT_SOURCE_DIR} -I${GENERATED_DIR}
    $<$<BOOL:${CUFLAME_WERROR}>:--Werror=all-warnings>)

# kernel_module(NAME SOURCE [FLAGS...]) adds a module, which gpu_kernel() finds by its name.
macro(kernel_module name source)
  set(fatbin ${CMAKE_CURRENT_BINARY_DIR}/${name}.fatbin)
  add_custom_command(OUTPUT ${fatbin} DEPFILE ${fatbin}.d DEPENDS ${gpu_dir}/kernels/${source}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} ${nvcc_flags} ${ARGN} -MD -MF ${fatbin}.d -o ${fatbin}
            ${gpu_dir}/kernels/${source}
    COMMENT "Building the GPU module ${name}" COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND modules ${name} ${fatbin})
endmacro()

kernel_module(iterate_double iterate_called.cu -DREAL_IS_DOUBLE=1)
kernel_module(iterate_pointer iterate_called.cu)
kernel_module(iterate_single iterate_inlined.cu -DCOMMON_ONLY=0)
kernel_module(iterate_common iterate_inlined.cu -DCOMMON_ONLY=1)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${gpu_dir}/kernels ${gpu_dir}/kernels/*.cu)
list(FILTER sources EXCLUDE REGEX "^iterate_")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  kernel_module(${name} ${source})
endforeach()

file(GLOB core_text CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kernel/*.h variations/*/*.h)
foreach(name IN LISTS core_text)
  list(APPEND headers ${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
endforeach()
file(GLOB gpu_text CONFIGURE_DEPENDS RELATIVE ${gpu_dir} ${gpu_dir}/kernels/*h)
foreach(name IN LISTS gpu_text)
  list(APPEND headers ${name} ${gpu_dir}/${name})
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
embed_files(cuflame_core embedded_modules ${modules})
embed_files(cuflame_core embedded_headers ${headers})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${gpu_dir}/*.c)
list(REMOVE_ITEM sources ${gpu_dir}/absent.c)
target_sources(cuflame_core PRIVATE ${sources})
target_include_directories(cuflame_internal INTERFACE ${gpu_dir})
target_include_directories(cuflame_internal SYSTEM INTERFACE ${CUDAToolkit_INCLUDE_DIRS})
set(CUFLAME_HAS_CUDA TRUE PARENT_SCOPE)

list(JOIN CUFLAME_CUDA_ARCHITECTURES , architectures)
set_property(SOURCE ${gpu_dir}/gpu.c PROPERTY COMPILE_DEFINITIONS ARCHITECTURES=${architectures})

# NVRTC 11's library kept the name that it had in 11.2.
set(nvrtc_version ${CUDAToolkit_VERSION_MAJOR})
if(nvrtc_version EQUAL 11)
  set(nvrtc_version 11.2)
endif()
set_property(SOURCE ${gpu_dir}/jit/compiler.c PROPERTY COMPILE_DEFINITIONS
             NVRTC_NAME="libnvrtc.so.${nvrtc_version}")
