/* The words in which jit/source.c spells out one flame's structure. That text defines NEEDS and
 * FIXED_NUMBERS before it includes this file, and then gives jit_step its body. */
#pragma once

#include "kernels/iterate.cuh"

/* A still has one block of numbers, which the host copies here. At a place known when compiling,
 * such a number is an operand that costs nothing; from global memory it would be the bottleneck. */
extern "C" {
__constant__ ALIGNED(16) real fixed_numbers[FIXED_NUMBERS ? FIXED_NUMBERS : 1];
}

KERNEL_FUNCTION const real *jit_numbers(const Site &site)
{
    return FIXED_NUMBERS ? fixed_numbers : site.numbers;
}

#define JIT_STEP                                                                                   \
    KERNEL_FUNCTION Stepped jit_step(const Site &site, bool is_final, uint32_t index, Point point, \
                                     Walker &w)
JIT_STEP;

/* An xform, given where its numbers, its parameters and its memory cells are, and its uses. */
#define JIT_XFORM(numbers, index, first_parameter, first_cell, uses)                   \
    return run_xform(*xform_in(numbers, index), NEEDS, point, w, [&](vec3 v) INLINED { \
        const real *parameters = numbers + first_parameter;                            \
        const uint32_t cells = first_cell;                                             \
        uses return v;                                                                 \
    });

/* Only under motion blur does a program keep uses that may be without weight. */
#define JIT_USE(name, flags, offset, cell, whose_formulas)                                    \
    {                                                                                         \
        params_##name p = *reinterpret_cast<const params_##name *>(parameters + offset);      \
        p.formulas = whose_formulas;                                                          \
        v = run_use(site, flags, (NEEDS & NEEDS_MOTION) && p.weight == 0, cells + cell, v, w, \
                    [&](vec3 v, Walker &w) INLINED { return apply_##name(p, v, &w); });       \
    }

struct JitDispatch {
    static constexpr int ROUNDS_UNROLLED = 2;

    static __device__ uint32_t needs(const Program &)
    {
        return NEEDS;
    }

    static __device__ const Camera *camera(const Site &site)
    {
        return camera_in(jit_numbers(site));
    }

    static __device__ __forceinline__ Stepped step(const Site &site, bool is_final, uint32_t index,
                                                   Point point, Walker &w)
    {
        return jit_step(site, is_final, index, point, w);
    }
};

ITERATE_KERNEL(iterate_jit, true)
{
    Team<JitDispatch>(launch).iterate();
}
