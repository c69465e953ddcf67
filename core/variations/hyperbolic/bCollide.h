/* Slides neighbouring sectors of the bipolar angle against each other. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(bCollide, PARAM(a, 0, CLAMPED_BY_JWILDFIRE(0, 1))
                    PARAM(num, 1, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(1, INFINITY))
                    DERIVED(share, sectors) TRAIT(2D))

PREPARE(bCollide)
{
    /* Without sectors nothing slides. Fractorium slides by what is left of 1e16 after rounding. */
    p->share = p->num > 0 ? cyclic(p->a, -1, 1) : 0;
    p->sectors = p->num > 0 ? p->num : 1;
}

APPLY(bCollide)
{
    vec3 b = to_bipolar(v);
    return c_result(w, from_bipolar(b.x, slide_in_sector(b.y, p.sectors, p.share)), p.weight);
}
