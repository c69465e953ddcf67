/* Hides what lies outside a triangle, and leaves it in place. By Jesus Sosa.
 *
 * A point is inside if the triangles that it makes with the sides add up to the whole. JWildfire
 * asks that of the last bit, which hides up to half of the inside too, so we round as it does. */
#include "variations/shared/stencil.h"

VARIATION(crop_triangle, PARAM(x1, 0) PARAM(y1, 0.5) PARAM(x2, 0.5) PARAM(y2, 0.5) PARAM(x3, 0)
                         PARAM(y3, -0.5) TRAIT(HIDES) TRAIT(NEEDS_DOUBLE) TRAIT(OF_JWILDFIRE))

/* The bound keeps a compiler from fusing the product with the sum that follows. */
KERNEL_FUNCTION real crop_triangle_product(real a, real b)
{
    return r_max(a * b, R(-1e38));
}

KERNEL_FUNCTION real crop_triangle_twice_area(vec3 a, vec3 b, vec3 c)
{
    return r_abs(crop_triangle_product(a.x, b.y - c.y) + crop_triangle_product(b.x, c.y - a.y) +
                 crop_triangle_product(c.x, a.y - b.y));
}

APPLY(crop_triangle)
{
    vec3 a = plane_point(p.x1, p.y1), b = plane_point(p.x2, p.y2), c = plane_point(p.x3, p.y3);
    real parts = crop_triangle_twice_area(v, b, c) + crop_triangle_twice_area(a, v, c) +
                 crop_triangle_twice_area(a, b, v);
    hide(w, parts != crop_triangle_twice_area(a, b, c));
    return xyz(p.weight * v.x, p.weight * v.y, w->stage == STAGE_MAIN ? 0 : CROP_DEPTH(p, w));
}
