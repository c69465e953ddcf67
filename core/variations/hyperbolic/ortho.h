/* Slides points round the arcs that cross the unit circle at right angles, with their centres on
 * the x axis: by `in` inside the circle and by `out` outside it. By Michael Faber. */
#include "variations/shared/complex.h"
#include "variations/shared/cyclic.h"

VARIATION(ortho, PARAM(in, 0) PARAM(out, 0) DERIVED(inner_slide, outer_slide) TRAIT(2D))

PREPARE(ortho)
{
    p->inner_slide = 1 + cyclic(p->in, -PI, PI);
    p->outer_slide = 1 + cyclic(p->out, -PI, PI);
}

/* For a point in the right half of the disc. The slide counts half arcs from the lower end. */
KERNEL_FUNCTION vec3 ortho_slide(vec3 v, real slide)
{
    real centre = (norm2(v) + 1) / r_nonzero(2 * v.x);
    real radius = r_hypot(centre - v.x, v.y), half_arc = r_atan2(1, radius);
    real angle = r_fmod(r_atan2(v.y, centre - v.x) + slide * half_arc, 2 * half_arc) - half_arc;
    /* centre - radius cos(angle), in a form that does not cancel on nearly straight arcs */
    real x = 1 / (centre + radius) + 2 * radius * r_square(r_sin(R(0.5) * angle));
    return c_number(x, radius * r_sin(angle));
}

APPLY(ortho)
{
    bool inside = norm2(v) < 1;
    vec3 folded = scaled(c_number(r_abs(v.x), v.y), inside ? 1 : 1 / norm2(v));
    vec3 slid = ortho_slide(folded, inside ? p.inner_slide : p.outer_slide);
    slid.x = v.x < 0 ? -slid.x : slid.x;
    return c_result(w, slid, inside ? p.weight : p.weight / norm2(slid));
}
