/* Follows an orbit of its own, of inversions in three circles and in a small one between them. The
 * point itself only picks the colour. By Alexey Ermushev and Brad Stefanov. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(sphtiling3v2, PARAM(a, 0.5) PARAM(b, 1) PARAM(c, 1) PARAM(d, 0.5) PARAM(e, 1)
                        PARAM(f, 0.5) PARAM(dc, 1, WHOLE) PARAM(dc1, 0.3) PARAM(dc2, 0.5) MEMORY(2)
                        TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(COLORS))

APPLY(sphtiling3v2)
{
    bool outer = random01(w) < p.a;
    vec3 centre = polar(outer ? p.b * (2 / SQRT3) : 0, TAU / 3 * random_below(w, 3), 0);
    vec3 offset = minus(c_number(recall(w, 0), recall(w, 1)), centre);
    vec3 image = scaled(offset, (outer ? p.c : R(0.0411259) * p.e) / (norm2(offset) + NEGLIGIBLE));
    vec3 spun = c_number(p.f * image.x - SQRT3 / 2 * image.y, SQRT3 / 2 * image.x + p.d * image.y);
    vec3 next = outer ? plus(centre, image) : spun;
    remember(w, 0, next.x);
    remember(w, 1, next.y);
    w->color = p.dc > 0 ? (v.x < 0 ? p.dc2 : p.dc1) : w->color;
    return c_result(w, next, p.weight);
}
