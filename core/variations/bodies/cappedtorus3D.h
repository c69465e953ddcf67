/* A piece of a solid ring. dx and dy are the sine and cosine of half its arc. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(cappedtorus3D, PARAM(dx, 0.866025) PARAM(dy, -0.5) PARAM(R1, 0.25) PARAM(R2, 0.15)
                         TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(cappedtorus3D)
{
    p->dx = r_clamp(p->dx, 0, 1);
    p->dy = r_clamp(p->dy, -5, 5);
    limit_body_size(&p->R1);
    limit_body_size(&p->R2);
}

APPLY_BODY(cappedtorus3D)
{
    real x = r_abs(v.x);
    bool is_past_end = p.dy * x > p.dx * v.y;
    real outward = is_past_end ? p.dx * x + p.dy * v.y : radius_of(v);
    /* It can be negative if (dx, dy) is longer than 1, which hollows the ends. */
    real distance2 = dot(v, v) + p.R1 * (p.R1 - 2 * outward);
    return distance2 >= 0 && distance2 < r_square(p.R2);
}
