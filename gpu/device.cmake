# The CUDA device, as part of cuflame_core. Its host side is C on the driver's API, and nvcc makes
# only the kernels, as fat binaries that are embedded. So nothing of CUDA is linked.

set(gpu_dir ${CMAKE_CURRENT_LIST_DIR})
include(${gpu_dir}/toolkit.cmake)
if(DEFINED without_cuda)
  target_sources(cuflame_core PRIVATE ${gpu_dir}/absent.c)
  set_property(SOURCE ${gpu_dir}/absent.c PROPERTY COMPILE_DEFINITIONS CAUSE="${without_cuda}")
  return()
endif()
if(CUFLAME_WERROR)
  list(APPEND nvcc_flags --Werror=all-warnings)
endif()

# run_nvcc(OUTPUT INPUT [FLAGS...])
function(run_nvcc name input)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name})
  if(input MATCHES "\\.cu$")
    set(depfile DEPFILE ${output}.d)
    list(APPEND ARGN -MD -MF ${output}.d)
  endif()
  add_custom_command(OUTPUT ${output} ${depfile} DEPENDS ${input}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} ${nvcc_flags} ${ARGN} -o ${output} ${input}
    COMMENT "Building the GPU's ${name}" COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# add_module(NAME INPUT [FLAGS...]) makes a fat binary, which gpu_kernel() finds by its name.
macro(add_module name input)
  run_nvcc(${name}.fatbin ${input} ${ARGN})
  list(APPEND modules ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.fatbin)
endmacro()

macro(kernel_module name source)
  add_module(${name} ${gpu_dir}/kernels/${source} ${with_all_code} ${ARGN})
endmacro()

# For a kernel that may call any variation. ptxas is more than ten times as quick if it takes the
# functions one by one, within the registers that half a block has. The linker keeps no PTX, so that
# is a module of its own.
macro(linked_module name source)
  run_nvcc(${name}.ptx ${gpu_dir}/kernels/${source} -ptx ${ARGN})
  set(ptx ${CMAKE_CURRENT_BINARY_DIR}/${name}.ptx)
  add_module(${name} ${ptx} -fatbin -code=${targets} -rdc=true -dlink -cudadevrt=none
             -maxrregcount=128)
  add_module(${name}_ptx ${ptx} -fatbin -code=compute_75)
endmacro()

linked_module(iterate_all_double iterate_called.cu -DREAL_IS_DOUBLE=1)
linked_module(iterate_all iterate_called.cu)
kernel_module(iterate_pointer iterate_called.cu -DWITHOUT_JWILDFIRE)
kernel_module(iterate_double iterate_called.cu -DREAL_IS_DOUBLE=1 -DWITHOUT_JWILDFIRE)
# Without this option, which older toolkits lack, nvcc makes a switch a tree of comparisons.
execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --help OUTPUT_VARIABLE nvcc_help)
if(nvcc_help MATCHES "--jump-table-density")
  set(jump_tables --jump-table-density=0)
endif()
kernel_module(iterate_single iterate_inlined.cu -DPROVIDED=FLAM3_NEEDS ${jump_tables})
kernel_module(iterate_common iterate_inlined.cu -DPROVIDED=COMMON_NEEDS ${jump_tables})
kernel_module(iterate_plain iterate_inlined.cu -DPROVIDED=PLAIN_NEEDS ${jump_tables})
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

string(REGEX MATCHALL "[0-9]+" architectures "${architectures}")
list(JOIN architectures , architectures)
set_property(SOURCE ${gpu_dir}/gpu.c PROPERTY COMPILE_DEFINITIONS ARCHITECTURES=${architectures})

# NVRTC 11's library kept the name that it had in 11.2.
set(nvrtc_version ${CUDAToolkit_VERSION_MAJOR})
if(nvrtc_version EQUAL 11)
  set(nvrtc_version 11.2)
endif()
set_property(SOURCE ${gpu_dir}/jit/compiler.c PROPERTY COMPILE_DEFINITIONS
             NVRTC_NAME="libnvrtc.so.${nvrtc_version}")
