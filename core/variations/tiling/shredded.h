/* Scales each cell of a grid by sines of its place. With `blur` the cells shrink to blurred spots.
 * By Brad Stefanov and Rick Sidwell. */
#include "variations/shared/space.h"

VARIATION(shredded,
          PARAM(x1, 1) PARAM(x2, 3) PARAM(x3, 1) PARAM(x_blur_amount, 0.1) PARAM(y1, 1) PARAM(y2, 3)
          PARAM(y3, 1) PARAM(y_blur_amount, 0.1) PARAM(z1, 1) PARAM(z2, 3) PARAM(z3, 1)
          PARAM(z_blur_amount, 0.1) PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(blur, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(crossed, swapped)
          TRAIT(OF_JWILDFIRE))

PREPARE(shredded)
{
    p->crossed = (real)(p->type <= 0);
    p->swapped = (real)(p->type <= 1);
    p->blur = (real)(p->blur > 0);
}

APPLY(shredded)
{
    real z_angle = p.z1 * r_floor(p.z2 * v.z);
    vec3 gain = xyz(r_sin(p.x1 * r_floor(p.x2 * v.x)), r_cos(p.y1 * r_floor(p.y2 * v.y)),
                    r_sin(z_angle));
    vec3 across = xyz(r_cos(p.x1 * r_floor(p.x2 * v.y)), r_sin(p.y1 * r_floor(p.y2 * v.x)),
                      r_cos(z_angle));
    gain = plus(gain, scaled(across, p.crossed));
    gain = stretched(gain, scaled(xyz(p.x3, p.y3, p.z3), p.weight));
    vec3 point = xyz(p.swapped != 0 ? v.y : v.x, p.swapped != 0 ? v.x : v.y, v.z);

    vec3 spot = gain;
    spot.x += p.x_blur_amount * r_sin(TAU * random01(w)) * point.x;
    spot.y += p.y_blur_amount * r_sin(TAU * random01(w)) * point.y;
    spot.z += p.z_blur_amount * r_sin(TAU * random01(w)) * r_lerp(1, point.z, p.crossed);
    return plus(scaled(spot, p.blur), scaled(stretched(gain, point), 1 - p.blur));
}
