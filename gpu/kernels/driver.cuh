/* One thread, as a driver of kernel/step.h.
 *
 * A `Dispatch` is a way to reach a flame's variations. It has
 *   Needs              a base made from the Program, with `needs`, `extras_at` and `final_count`
 *   constants(site)    the camera's, from wherever they are quickest to read
 *   xform(site, is_final, index, point, random)    by way of run_xform */
#pragma once

#include "kernel/lane.h"
#ifndef WITHOUT_JWILDFIRE
#include "kernel/xform_extras.h"
#include "kernels/weighting.cuh"
#endif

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

/* What an xform reads, besides its calls. */
struct XformData {
    const real *constants;
    uint32_t needs;
#ifndef WITHOUT_JWILDFIRE
    uint32_t extras_at;
    const uint32_t *paints;
    const float *resources;
#endif

    __device__ XformData(const Program &program, const real *constants, uint32_t needs,
                         [[maybe_unused]] uint32_t extras_at)
        : constants(constants), needs(needs)
    {
#ifndef WITHOUT_JWILDFIRE
        this->extras_at = extras_at;
        paints =
            needs & NEEDS_PAINT ? moment_paints(&program, constants, extras_at) : program.paints;
        resources = program.resources;
#endif
    }
};

/* One xform, around `vary(v, w, shift)`: a weighted call's parameters lie `shift` reals after its
 * own in `moment`. That has all of the constants, of which `data` may have only the plain ones. */
template <class Vary>
KERNEL_FUNCTION Stepped run_xform(XformData data, [[maybe_unused]] const real *moment,
                                  uint32_t index, Point source, Random random, Vary vary)
{
    const CuFlameXform xform = *xform_in(data.constants, index);
    Point point = xform_enter(&xform, source);
    /* The calls set the rest. To clear it would cost a `pointer` kernel six stores at each step. */
    Walker w;
    w.random = random;
    w.sum = xyz(0, 0, 0);
    w.stride = gridDim.x * blockDim.x;
    w.marks = 0;
#ifndef WITHOUT_JWILDFIRE
    const XformExtras *extras = xform_extras_in(data.constants, data.extras_at, index);
    point = extras_enter(extras, data.needs, source.v, point);
    w.marks = point.marks;
    w.paints = data.paints;
    w.resources = data.resources;
    const WeightingField *field = nullptr;
    FieldSample sample = {0, 0};
    if (data.needs & NEEDS_WEIGHTING_FIELD && extras->field_at != 0) {
        field = reinterpret_cast<const WeightingField *>(moment + (int32_t)extras->field_at);
        sample = sample_field(field, source.v, point.v, w.random);
    }
    const uint32_t shift = sample.shift;
#else
    const uint32_t shift = 0;
#endif
    w.color = point.color;
    vec3 varied = vary(point.v, w, shift);
    point = xform_leave(&xform, data.needs, point.color,
                        {varied, w.color, data.needs & NEEDS_MARKS ? w.marks : 0});
#ifndef WITHOUT_JWILDFIRE
    if (data.needs & NEEDS_3D_AFFINE)
        point.v = affine3_apply(extras->post, varied);
    if (field)
        point = leave_field(field, sample.value, point);
    if (data.needs & NEEDS_PAINT)
        point.marks =
            extras_paint(extras, camera_extras_in(data.constants, data.extras_at)->smooth_palette,
                         data.paints, source.v, point);
#endif
    return {point, xform.opacity, w.random.state};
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
