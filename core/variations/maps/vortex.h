/* Carries each point upstream through a Karman street of thirty vortices. By Jesus Sosa. */
#include "variations/shared/complex.h"

VARIATION(vortex, PARAM(randomize, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(time, 0)
                  PARAM(flowVel, 20, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(zoom, 4) PARAM(UpDown, 0)
                  PARAM(vSep, 0.6) PARAM(v_viDistance, 4) PARAM(vDiameter, 1)
                  DERIVED(first, magnification) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(vortex)
{
    p->flowVel = r_clamp(p->flowVel, 1, 50);
    p->magnification = 10 - r_clamp(p->zoom, 0, 9);
    p->first = 10 * r_fract(p->time / 10) - 20;
}

/* The vortices lie in two rows, and those of each row spin the same way. */
KERNEL_FUNCTION vec3 vortex_flow(params_vortex p, vec3 v)
{
    vec3 flow = c_number(0, 0);
    for (int i = 0; i < 30; i++) {
        real row = (real)(1 - 2 * (i & 1));
        real x = v.x - (p.first + (real)i * p.v_viDistance), y = v.y - row * p.vSep;
        flow = plus(flow, scaled(c_number(y, -x), row / (x * x + y * y + R(0.05))));
    }
    return flow;
}

APPLY(vortex)
{
    v.y += p.UpDown;
    for (int32_t step = 0; step < r_to_int(p.flowVel); step++)
        v = minus(v, scaled(vortex_flow(p, scaled(v, p.magnification)), R(0.03) * p.vDiameter));
    return c_result(w, v, p.weight);
}
