/* The dispatch modes that are compiled ahead of time: they read a flame's structure as data. */
#pragma once

#include "kernels/iterate.cuh"
#include "variations/all.h"

/* `Reach::variation(index, parameters, v, w)` gets to a variation. `POSSIBLE` are the needs that
 * the kernel provides for. */
template <class Reach, uint32_t POSSIBLE = ~0u> struct TableDispatch {
    static constexpr int ROUNDS_UNROLLED = 1;

    static __device__ uint32_t needs(const Program &program)
    {
        return program.needs & POSSIBLE;
    }

    static __device__ const Camera *camera(const Site &site)
    {
        return camera_in(site.numbers);
    }

    static __device__ __forceinline__ vec3 vary(const Site &site, UseRange range, vec3 v, Walker &w)
    {
#pragma unroll 1
        for (uint32_t i = range.first; i < range.end; i++) {
            Use use = site.program.uses[i];
            const real *parameters = site.numbers + use.numbers;
            bool idle = (needs(site.program) & NEEDS_MOTION) && parameters[0] == 0;
            v = run_use(site, use.flags, idle, use.memory, v, w, [&](vec3 v, Walker &w) INLINED {
                return Reach::variation(use.variation, parameters, v, w);
            });
        }
        return v;
    }

    static __device__ __forceinline__ Stepped step(const Site &site, bool, uint32_t index,
                                                   Point point, Walker &w)
    {
        UseRange range = site.program.ranges[index];
        return run_xform(*xform_in(site.numbers, index), needs(site.program), point, w,
                         [&](vec3 v) INLINED { return vary(site, range, v, w); });
    }
};

#define APPLY_AT(name, parameters, v, w) \
    apply_##name(*reinterpret_cast<const params_##name *>(parameters), v, &w)
