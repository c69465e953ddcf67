# Sets `architectures` to the compute capabilities that get machine code. That also runs on later
# cards of its generation, and any other card compiles the PTX.

set(CUFLAME_CUDA_ARCHITECTURES "" CACHE STRING
    "Compute capabilities to make machine code for; empty for the usual ones, or `native`")

set(oldest_architecture 75)

# Those of this machine's cards that nvcc knows, or else the oldest alone.
function(find_native_architectures)
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  OUTPUT_VARIABLE cards ERROR_QUIET)
  execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-code OUTPUT_VARIABLE known)
  string(REPLACE "\n" ";" cards "${cards}")
  list(FILTER cards INCLUDE REGEX "^[0-9]+\\.[0-9]$")
  list(TRANSFORM cards REPLACE "\\." "")
  list(REMOVE_DUPLICATES cards)
  set(found)
  foreach(card IN LISTS cards)
    if(card GREATER_EQUAL oldest_architecture AND known MATCHES "sm_${card}\n")
      list(APPEND found ${card})
    endif()
  endforeach()
  if(NOT found)
    set(found ${oldest_architecture})
  endif()
  set(architectures ${found} PARENT_SCOPE)
endfunction()

if(CUFLAME_CUDA_ARCHITECTURES STREQUAL "native")
  find_native_architectures()
elseif(CUFLAME_CUDA_ARCHITECTURES)
  set(architectures ${CUFLAME_CUDA_ARCHITECTURES})
elseif(CUDAToolkit_VERSION VERSION_LESS 12.8)
  set(architectures ${oldest_architecture} 80 90)
else()
  set(architectures ${oldest_architecture} 80 90 120)
endif()
