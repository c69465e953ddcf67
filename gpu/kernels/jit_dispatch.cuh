/* The words in which jit/source.c spells out one flame's structure. That text defines NEEDS,
 * EXTRAS_AT, FINAL_COUNT and FIXED_CONSTANTS before it includes this file, and then gives jit_xform
 * its body. With WITH_NUDGES, the kernel is the aimed sampler's. */
#pragma once

#ifdef WITH_NUDGES
#include "kernels/aim.cuh"
#else
#include "kernels/iterate.cuh"
#endif

/* A still has one block of constants, which the host copies here. At a place known when compiling,
 * such a number is an operand that costs nothing; from global memory it would be the bottleneck. */
extern "C" {
__constant__ ALIGNED(16) real fixed_constants[FIXED_CONSTANTS ? FIXED_CONSTANTS : 1];
}

KERNEL_FUNCTION const real *jit_constants(const Site &site)
{
    return FIXED_CONSTANTS ? fixed_constants : site.constants;
}

#define JIT_XFORMS                                                                     \
    KERNEL_FUNCTION Stepped jit_xform(const Site &site, bool is_final, uint32_t index, \
                                      Point point, Random random)
JIT_XFORMS;

/* An xform, given where its constants, its parameters and its memory cells are, whether it has a
 * weighting field, and its calls. */
#define JIT_XFORM(numbers, index, first_parameter, first_cell, has_field, calls)                \
    return run_xform(                                                                           \
        {site.program, numbers, has_field ? NEEDS : NEEDS & ~NEEDS_WEIGHTING_FIELD, EXTRAS_AT}, \
        site.constants, index, point, random, [&](vec3 v, Walker &w, uint32_t shift) INLINED {  \
            const real *plain = numbers + first_parameter;                                      \
            const real *weighted = site.constants + first_parameter + shift;                    \
            const uint32_t cells = first_cell;                                                  \
            calls return v;                                                                     \
        });

/* Only under motion blur does a program keep calls that may be without weight. */
#define JIT_CALL(name, flags, offset, cell, whose_formulas)                                        \
    {                                                                                              \
        const real *parameters = flags & CALL_WEIGHTED ? weighted : plain;                         \
        params_##name p = *reinterpret_cast<const params_##name *>(parameters + offset);           \
        p.formulas = whose_formulas;                                                               \
        v = run_call(site.memory, flags, (NEEDS & NEEDS_MOTION) && p.weight == 0, cells + cell, v, \
                     w, [&](vec3 v, Walker &w) INLINED { return apply_##name(p, v, &w); });        \
    }

struct JitDispatch {
    /* A static constant, so that NVRTC drops the unneeded stages before it optimises them. A member
     * that only holds the constant gives the same code, in a tenth more time. */
    struct Needs {
        static constexpr uint32_t needs = NEEDS, extras_at = EXTRAS_AT, final_count = FINAL_COUNT;

        __device__ explicit Needs(const Program &)
        {
        }
    };

    static __device__ const real *constants(const Site &site)
    {
        return jit_constants(site);
    }

    static __device__ __forceinline__ Stepped xform(const Site &site, bool is_final, uint32_t index,
                                                    Point point, Random random)
    {
        return jit_xform(site, is_final, index, point, random);
    }
};

#ifdef WITH_NUDGES
AIM_KERNEL(iterate_jit)
{
    work_banks<JitDispatch>(launch);
}
#else
ITERATE_KERNEL(iterate_jit, true)
{
    Team<JitDispatch>(launch).iterate();
}
#endif
