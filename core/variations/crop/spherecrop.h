/* Keeps a ball. Points outside go to a layer at its surface, or with `zero` are hidden at the
 * origin. Later variations get their input from its centre. After Xyrus02's circlecrop. */
#include "variations/shared/space.h"

VARIATION(spherecrop,
          PARAM(radius, 1) PARAM(x, 0) PARAM(y, 0) PARAM(z, 0) PARAM(scatter_area, 0)
          PARAM(zero, 1, WHOLE) DERIVED(layer) TRAIT(HIDES) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(spherecrop)
{
    p->layer = r_clamp(p->scatter_area, -1, 1) / 2;
}

APPLY(spherecrop)
{
    vec3 centre = xyz(p.x, p.y, p.z), offset = minus(v, centre);
    real distance = length_of(offset), surface = p.radius + p.layer * random01(w);
    bool outside = distance > p.radius;
    bool dropped = (outside ? p.zero : 0) == 1;
    real factor = p.weight * (outside ? surface / r_nonzero(distance) : 1);
    real kept = dropped ? 0 : 1;
    hide(w, dropped);
    w->input = offset;
    w->sum = scaled(w->sum, kept);
    return scaled(plus(scaled(offset, factor), centre), kept);
}
