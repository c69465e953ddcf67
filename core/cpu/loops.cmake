# Compiles loops/ for each instruction set in single, for those with a fused multiply-add also in
# double, and once more in scalar double as the plain reference.

set(CUFLAME_CPU_TARGETS "portable;avx2;avx512" CACHE STRING
    "Instruction sets for the CPU's loops; without `portable` the program needs the lowest listed")
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(CUFLAME_CPU_TARGETS portable)
endif()

# Without -fno-trapping-math, and with jump threading, many loops silently stay scalar.
# -ffast-math is out: it drops the checks for NaN that catch escaped points.
set(vector_flags -O3 -ffp-contract=fast -fno-math-errno -fno-trapping-math)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND vector_flags -fno-thread-jumps -fno-tree-loop-distribute-patterns -Wno-psabi
       --param=vect-epilogues-nomask=0)
else()
  list(APPEND vector_flags -Wno-pass-failed)
endif()
set(flags_portable ${vector_flags} -DLOOPS_WIDTH=4)
set(flags_avx2 ${vector_flags} -DLOOPS_WIDTH=8 -march=x86-64-v3 -mtune=skylake)
set(flags_avx512 ${vector_flags} -DLOOPS_WIDTH=16 -march=x86-64-v4 -mtune=icelake-server
    -mprefer-vector-width=512)
set(flags_avx2_double ${flags_avx2} -DREAL_IS_DOUBLE=1 -DDOUBLE_ON_VECTORS)
set(flags_avx512_double ${flags_avx512} -DREAL_IS_DOUBLE=1 -DDOUBLE_ON_VECTORS)
set(flags_reference -fno-math-errno -DLOOPS_WIDTH=1 -DREAL_IS_DOUBLE=1)

set(loop_sources cpu/loops/team.c cpu/loops/xform.c cpu/loops/plot.c cpu/loops/weighting.c
    cpu/loops/aim.c)
foreach(family IN LISTS VARIATION_FAMILIES)
  write_generated(loops_${family}.c
    "#define WITH_NUDGES\n#include \"variations/family_${family}.h\"\n#include \"cpu/loops/variation_loops.h\"\n")
  list(APPEND loop_sources ${GENERATED_DIR}/loops_${family}.c)
endforeach()

set(double_targets ${CUFLAME_CPU_TARGETS})
list(REMOVE_ITEM double_targets portable)
list(TRANSFORM double_targets APPEND _double)

foreach(target IN LISTS CUFLAME_CPU_TARGETS double_targets ITEMS reference)
  add_library(loops_${target} OBJECT ${loop_sources})
  if(target IN_LIST CUFLAME_CPU_TARGETS)
    target_sources(loops_${target} PRIVATE cpu/loops/develop.c cpu/loops/estimate.c
                   cpu/loops/develop_jwildfire.c cpu/loops/develop_solid.c)
  endif()
  target_compile_options(loops_${target} PRIVATE ${flags_${target}})
  target_compile_definitions(loops_${target} PRIVATE LOOPS_TARGET=${target} LOOPS_NAME="${target}")
  target_link_libraries(loops_${target} PRIVATE cuflame_internal)
  target_sources(cuflame_core PRIVATE $<TARGET_OBJECTS:loops_${target}>)
  set_property(SOURCE cpu/loops.c APPEND PROPERTY COMPILE_DEFINITIONS HAS_LOOPS_${target})
endforeach()
