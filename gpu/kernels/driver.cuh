/* One thread, as a driver of kernel/step.h.
 *
 * A `Dispatch` is a way to reach a flame's variations. It has
 *   Needs              a base made from the Program, with the member `needs`
 *   constants(site)    the camera's, from wherever they are quickest to read
 *   xform(site, is_final, index, point, random)    by way of run_xform */
#pragma once

#include "kernel/lane.h"

/* A large lambda would otherwise become a call, and the walker would leave the registers. */
#define INLINED __attribute__((always_inline))

/* Where a walker finds an xform's constants and its own memory cells. */
struct Site {
    const Program &program;
    const real *constants;
    real *memory;
    const float *still_camera; /* as in IterateLaunch */
};

/* One call of a variation, around `variation(v, w)`. */
template <class Variation>
KERNEL_FUNCTION vec3 run_call(real *memory, uint32_t flags, bool idle, uint32_t first_cell, vec3 v,
                              Walker &w, Variation variation)
{
    flags = idle ? call_idle_flags(flags) : flags;
    call_begin(&w, flags, v);
    w.memory = memory + (uint64_t)first_cell * w.stride;
    vec3 result = idle ? xyz(0, 0, 0) : variation(v, w);
    return call_end(&w, flags, v, result);
}

struct Stepped {
    Point point;
    Opacity opacity; /* the xform's */
    uint32_t random_state;
};

/* One xform, around `vary(v, w)`. */
template <class Vary>
KERNEL_FUNCTION Stepped run_xform(const CuFlameXform xform, uint32_t needs, Point point,
                                  Random random, Vary vary)
{
    point = xform_enter(&xform, point);
    Walker w = {random, point.color};
    w.stride = gridDim.x * blockDim.x;
    vec3 varied = vary(point.v, w);
    return {xform_leave(&xform, needs, point.color, {varied, w.color}), xform.opacity,
            w.random.state};
}

template <class Dispatch> struct ThreadDriver : Dispatch::Needs {
    const Site site;
    const Program *const program;
    const real *const constants;
    uint32_t &escapes;
    Lane lane; /* the team has picked its xform */

    __device__ ThreadDriver(Site site, uint32_t &escapes, Lane lane)
        : Dispatch::Needs(site.program), site(site), program(&site.program),
          constants(Dispatch::constants(site)), escapes(escapes), lane(lane)
    {
    }

    __device__ __forceinline__ Opacity apply(bool is_final, uint32_t index, Point &point)
    {
        Stepped stepped = Dispatch::xform(site, is_final, index, point, lane.random);
        point = stepped.point;
        lane.random.state = stepped.random_state;
        return stepped.opacity;
    }
};

#define STEP_FUNCTION template <class Driver> KERNEL_FUNCTION
#define EACH_LANE(driver, name) if (Lane *name = &(driver)->lane; true)
#define RARE_LANES(driver, name, test) if (Lane *name = &(driver)->lane; test)

STEP_FUNCTION void apply_picked_xforms(Driver *driver)
{
    driver->lane.opacity = driver->apply(false, driver->lane.xform, driver->lane.point);
}

STEP_FUNCTION Opacity apply_to_samples(Driver *driver, uint32_t index)
{
    return driver->apply(true, index, driver->lane.sample);
}

#include "kernel/step.h"
