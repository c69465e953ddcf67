/* The dispatch modes that are compiled ahead of time: they read a flame's structure as data. */
#pragma once

#include "kernels/iterate.cuh"
#include "variations/all.h"

/* `Reach::variation(index, parameters, v, w)` gets to a variation. `POSSIBLE` are the needs that
 * the kernel provides for. */
template <class Reach, uint32_t POSSIBLE = ~0u> struct TableDispatch {
    static __device__ uint32_t needs(const Program &program)
    {
        return program.needs & POSSIBLE;
    }

    template <bool FINAL>
    static __device__ __forceinline__ vec3 vary(const Site &site, uint32_t index, vec3 v, Walker &w)
    {
        UseRange range = site.program.ranges[index];
        for (uint32_t i = range.first; i < range.end; i++) {
            Use use = site.program.uses[i];
            const real *parameters = site.numbers + use.numbers;
            v = run_use(site, use.flags, parameters[0] == 0, use.memory, v, w,
                        [&](vec3 v, Walker &w) {
                            return Reach::variation(use.variation, parameters, v, w);
                        });
        }
        return v;
    }
};

#define APPLY_AT(name, parameters, v, w) \
    apply_##name(*reinterpret_cast<const params_##name *>(parameters), v, &w)
