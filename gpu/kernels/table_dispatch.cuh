/* The dispatch modes that are compiled ahead of time: they read a flame's structure as data. */
#pragma once

#include "kernels/iterate.cuh"
#include "variations/all.h"

/* What the table modes read of a Site, small enough to be passed in registers. */
struct Tables {
    const VariationCall *calls;
    const CallRange *ranges;
    uint32_t needs;
    const real *constants;
    real *memory;
};

/* `Reach::variation(index, parameters, v, w)` gets to a variation. */
template <class Reach>
KERNEL_FUNCTION Stepped xform_by_table(Tables tables, uint32_t index, Point point, Random random)
{
    CallRange range = tables.ranges[index];
    return run_xform(*xform_in(tables.constants, index), tables.needs, point, random,
                     [&](vec3 v, Walker &w) INLINED {
#pragma unroll 1
                         for (uint32_t i = range.first; i < range.end; i++) {
                             VariationCall call = tables.calls[i];
                             const real *parameters = tables.constants + call.constants;
                             bool idle = (tables.needs & NEEDS_MOTION) && parameters[0] == 0;
                             v = run_call(tables.memory, call.flags, idle, call.memory, v, w,
                                          [&](vec3 v, Walker &w) INLINED {
                                              return Reach::variation(call.variation, parameters, v,
                                                                      w);
                                          });
                         }
                         return v;
                     });
}

/* The same as a function, for a Reach too large to be inlined wherever a step applies an xform. */
template <class Reach>
static __device__ __noinline__ Stepped xform_called(Tables tables, uint32_t index, Point point,
                                                    Random random)
{
    __builtin_assume(__isGlobal(tables.calls));
    __builtin_assume(__isGlobal(tables.ranges));
    __builtin_assume(__isGlobal(tables.constants));
    __builtin_assume(__isGlobal(tables.memory));
    return xform_by_table<Reach>(tables, index, point, random);
}

/* `POSSIBLE` are the needs that the kernel provides for. */
template <class Reach, uint32_t POSSIBLE = ~0u> struct TableDispatch {
    struct Needs {
        const uint32_t needs;

        __device__ explicit Needs(const Program &program) : needs(program.needs & POSSIBLE)
        {
        }
    };

    static __device__ const real *constants(const Site &site)
    {
        return site.constants;
    }

    static __device__ __forceinline__ Stepped xform(const Site &site, bool, uint32_t index,
                                                    Point point, Random random)
    {
        const Program &program = site.program;
        Tables tables = {program.calls, program.ranges, Needs(program).needs, site.constants,
                         site.memory};
        if constexpr (Reach::IS_LARGE)
            return xform_called<Reach>(tables, index, point, random);
        else
            return xform_by_table<Reach>(tables, index, point, random);
    }
};

#define APPLY_AT(name, parameters, v, w) \
    apply_##name(*reinterpret_cast<const params_##name *>(parameters), v, &w)
