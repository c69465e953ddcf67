/* The words in which jit/source.c spells out one flame's structure. That text defines NEEDS, gives
 * JIT_VARY and JIT_VARY_FINAL their bodies, and ends with JIT_KERNEL. */
#pragma once

#include "kernels/iterate.cuh"

#define JIT_VARY KERNEL_FUNCTION vec3 jit_vary(const Site &site, uint32_t index, vec3 v, Walker &w)
#define JIT_VARY_FINAL KERNEL_FUNCTION vec3 jit_vary_final(const Site &site, vec3 v, Walker &w)

/* Where an xform's parameters and memory cells start. */
#define JIT_PLACE(first_number, first_cell)                 \
    const real *parameters = site.numbers + (first_number); \
    const uint32_t cells = first_cell;

/* Only under motion blur does a program keep uses that may be without weight. */
#define JIT_USE(name, flags, offset, cell, whose_formulas)                                    \
    {                                                                                         \
        params_##name p = *reinterpret_cast<const params_##name *>(parameters + offset);      \
        p.formulas = whose_formulas;                                                          \
        v = run_use(site, flags, (NEEDS & NEEDS_MOTION) && p.weight == 0, cells + cell, v, w, \
                    [&](vec3 v, Walker &w) { return apply_##name(p, v, &w); });               \
    }

#define JIT_KERNEL                                                                            \
    struct JitDispatch {                                                                      \
        static __device__ uint32_t needs(const Program &)                                     \
        {                                                                                     \
            return NEEDS;                                                                     \
        }                                                                                     \
        template <bool FINAL>                                                                 \
        static __device__ __forceinline__ vec3 vary(const Site &site, uint32_t index, vec3 v, \
                                                    Walker &w)                                \
        {                                                                                     \
            return FINAL ? jit_vary_final(site, v, w) : jit_vary(site, index, v, w);          \
        }                                                                                     \
    };                                                                                        \
    ITERATE_KERNEL(iterate_jit)                                                               \
    {                                                                                         \
        Team<JitDispatch>(launch).iterate();                                                  \
    }
