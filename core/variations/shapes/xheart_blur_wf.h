/* The heart that xheart makes of a random point in a square. By Xyrus02 and Andreas Maschke. */
#include "variations/shared/complex.h"
#include "variations/shared/scatter.h"

VARIATION(xheart_blur_wf,
          PARAM(angle, 0) PARAM(ratio, 0) DERIVED(cosine, sine) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(xheart_blur_wf)
{
    p->cosine = r_cos(PI / 8 * (2 + p->angle));
    p->sine = r_sin(PI / 8 * (2 + p->angle));
}

APPLY(xheart_blur_wf)
{
    vec3 point = scaled(random_in_square(w), 4);
    vec3 oval = c_mul(c_number(4 * point.x, (6 + 2 * p.ratio) * point.y),
                      c_number(p.cosine, p.sine));
    return c_result(w, c_number(oval.x, oval.x > 0 ? oval.y : -oval.y),
                    p.weight / (norm2(point) + 4));
}
