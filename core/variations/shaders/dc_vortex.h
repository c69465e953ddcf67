/* Paints grey clouds that a street of vortices has stirred. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_vortex,
          CAST_PARAM(randomize, 0) PARAM(time, 0) CAST_PARAM(flowStrength, 10) PARAM(Blending, 5)
          PARAM(zoom, 1) PATTERN_ITEMS DERIVED(first_x) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_vortex)
{
    p->flowStrength = r_clamp(p->flowStrength, 1, 15);
    p->Blending = r_clamp(p->Blending, 1, 5);
    p->first_x = floor_mod(p->time, 10) - 20;
}

/* The vortices lie above and below the x axis in turn, and spin against each other. */
KERNEL_FUNCTION vec3 dc_vortex_flow(vec3 at, real first_x)
{
    vec3 flow = grey(0);
    for (int32_t i = 0; i < 30; i++) {
        real side = i % 2 == 0 ? 1 : -1;
        vec3 offset = moved_by(at, -(first_x + (real)i), R(-0.6) * side);
        flow = plus(flow,
                    scaled(plane_point(offset.y, -offset.x), side / (norm2(offset) + R(0.05))));
    }
    return flow;
}

KERNEL_FUNCTION real dc_vortex_clouds(vec3 at)
{
    real sum = 0, share = R(0.5);
    for (int32_t octave = 0; octave < 6; octave++) {
        vec3 blend = plane_point(smooth_ramp(r_fract(at.x)), smooth_ramp(r_fract(at.y)));
        sum += share * blended_corner_hash(each_floor(at), blend, plane_point(1, 57), R(43758.54));
        share /= 2;
        at = scaled(at, 2);
    }
    return sum;
}

APPLY(dc_vortex)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    for (int32_t i = 0; i < r_to_int(p.flowStrength); i++)
        at = plus(at, scaled(dc_vortex_flow(scaled(at, 4), p.first_x), R(0.0075)));
    real light = dc_vortex_clouds(moved_by(scaled(at, p.Blending), R(-0.1) * p.time, 0));
    return PATTERN_RESULT(p, w, place, grey(light));
}
