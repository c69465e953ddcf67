/* Slides neighbouring sectors of the elliptic angle against each other. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(eCollide, PARAM(a, 0, CLAMPED_BY_JWILDFIRE(0, 1)) PARAM(num, 1, WHOLE)
                    DERIVED(share, sectors) TRAIT(2D))

PREPARE(eCollide)
{
    p->share = cyclic(p->a, 0, 1);
    p->sectors = r_max(p->num, 1);
}

APPLY(eCollide)
{
    vec3 e = to_elliptic(v);
    real nu = slide_in_sector(r_abs(e.y), p.sectors, p.share);
    return elliptic_result(w, e.x, v.y > 0 ? nu : -nu, p.weight);
}
