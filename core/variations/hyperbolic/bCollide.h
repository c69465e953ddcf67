/* Slides neighbouring sectors of the bipolar angle against each other. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(bCollide, PARAM(a, 0) PARAM(num, 1) DERIVED(share, sectors))

PREPARE(bCollide)
{
    p->share = cyclic(p->a, -1, 1);
    p->sectors = r_nonzero(r_max(p->num, 0));
}

APPLY(bCollide)
{
    vec3 b = to_bipolar(v);
    return c_result(w, from_bipolar(b.x, slide_in_sector(b.y, p.sectors, p.share)), p.weight);
}
