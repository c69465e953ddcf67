/* The dispatch modes that are compiled ahead of time: they read a flame's structure as data. */
#pragma once

#include "kernels/iterate.cuh"
#include "variations/all.h"

/* What the table modes read of a Site, small enough to be passed in registers. */
struct Tables : XformData {
    const VariationCall *calls;
    const CallRange *ranges;
    real *memory;
};

/* A call as it is read from the tables. */
struct TableCall : VariationCall {
    const real *parameters;
    bool idle;

    __device__ __forceinline__ TableCall(Tables tables, uint32_t index)
        : VariationCall(tables.calls[index]), parameters(tables.constants + constants),
          idle((tables.needs & NEEDS_MOTION) && parameters[0] == 0)
    {
    }
};

#ifdef WITHOUT_JWILDFIRE
static constexpr uint32_t RESUMING = 0;
#else
static constexpr uint32_t RESUMING = CALL_RESUMES;
#endif

/* The calls from number `next` to the one that commits their sum. Only the main stage has several,
 * so the flags of those between need not be read.
 *
 * `Reach::variation(index, parameters, v, w)` gets to a variation. */
template <class Reach>
KERNEL_FUNCTION vec3 sum_by_table(Tables tables, uint32_t &next, vec3 v, Walker &w)
{
    TableCall call(tables, next++);
    call_begin(&w, call.idle ? call_idle_flags(call.flags) : call.flags, v);
#pragma unroll 1
    for (;; call = TableCall(tables, next++)) {
        w.memory = tables.memory + (uint64_t)call.memory * w.stride;
        vec3 result =
            call.idle ? xyz(0, 0, 0) : Reach::variation(call.variation, call.parameters, v, w);
        if (call.flags & CALL_COMMITS)
            return call_end(&w, CALL_COMMITS | (call.flags & RESUMING), v, result);
        w.stage = STAGE_MAIN; /* which it is; saying so spares the test */
        v = call_end(&w, STAGE_MAIN, v, result);
    }
}

template <class Reach>
KERNEL_FUNCTION Stepped xform_by_table(Tables tables, uint32_t index, Point point, Random random)
{
    CallRange range = tables.ranges[index];
    return run_xform(tables, tables.constants, index, point, random,
                     [&](vec3 v, Walker &w, uint32_t shift) INLINED {
                         tables.constants +=
                             shift; /* a level has the parameters of all the xform's calls */
                         uint32_t next = range.first;
#pragma unroll 1
                         do
                             v = sum_by_table<Reach>(tables, next, v, w);
                         while (next < range.end);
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

template <class Reach, uint32_t PROVIDED_NEEDS> struct TableDispatch {
    struct Needs {
        const uint32_t needs, extras_at, final_count;

        __device__ explicit Needs(const Program &program)
            : needs(program.needs & PROVIDED_NEEDS), extras_at(program.extras_at),
              final_count(program.final_count)
        {
        }
    };

    static __device__ const real *constants(const Site &site)
    {
        if constexpr (PROVIDED_NEEDS & NEEDS_MOTION)
            return site.constants;
        else
            return site.still_camera;
    }

    static __device__ __forceinline__ Stepped xform(const Site &site, bool, uint32_t index,
                                                    Point point, Random random)
    {
        const Program &program = site.program;
        Tables tables = {{program, site.constants, Needs(program).needs, program.extras_at},
                         program.calls,
                         program.ranges,
                         site.memory};
        if constexpr (Reach::IS_LARGE)
            return xform_called<Reach>(tables, index, point, random);
        else
            return xform_by_table<Reach>(tables, index, point, random);
    }
};

#define APPLY_AT(name, parameters, v, w) \
    apply_##name(*reinterpret_cast<const params_##name *>(parameters), v, &w)
