/* Crops the xform's input to a strip, repeats it along y, adds that to the xform's result, and
 * bends the sum into a ring. By Brad Stefanov and Whittaker Courtney. */
#include "variations/shared/complex.h"
#include "variations/shared/scatter.h"

VARIATION(ringtile, PARAM(power, 5) PARAM(tilesize, 0.5) PARAM(width1, 0.5) PARAM(width2, 0.3)
                    PARAM(outline, 0.000001) TRAIT(SURROUNDS) TRAIT(OF_JWILDFIRE))

APPLY(ringtile)
{
    if (w->stage == STAGE_PRE)
        return v;
    /* What lies beyond one edge is squeezed into an outline at the other. */
    real x = w->input.x, side = x > p.width2 ? 1 : -1;
    if (r_abs(x) > p.width2)
        x = side * (r_fmod(side * x + p.width2, r_nonzero(p.outline * p.width2)) - p.width2);
    real y = w->input.y + r_rint(random_exponential(w, p.power));
    vec3 ring = scaled(c_exp(c_number(v.x + p.width1 * x, v.y + p.tilesize * y)), p.weight);
    return xyz(ring.x, ring.y, w->resting_z + PRESERVED_Z(p, w->input.z));
}
