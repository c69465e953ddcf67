/* Ignores the point and draws a soft disc, broken into Voronoi cells that each shrink or swell
 * about their site. `distort` moves the sites off their square grid, and `z` sets them wandering.
 * By slobo777.
 *
 * The flame programs move each site by simplex noise from tables of their own. Here a hash moves it
 * as far and as fast, so a distorted pattern has the same look and other cells. */
#include "variations/shared/complex.h"
#include "variations/shared/crackle.h"

VARIATION(crackle, PARAM(cellsize, 1) PARAM(power, 0.2) PARAM(distort, 0) PARAM(scale, 1)
                   PARAM(z, 0) DERIVED(spacing, per_spacing, phase_x, phase_y)
                   IN_FILES(UNLIKE_JWILDFIRE(CRACKLE_DIFFERENCE, "distort")))

PREPARE(crackle)
{
    p->spacing = crackle_spacing(p->cellsize, FOLLOWS(*p, JWILDFIRE));
    p->per_spacing = 1 / p->spacing;
    p->spacing = FOLLOWS(*p, JWILDFIRE) && p->cellsize == 0 ? 0 : p->spacing;
    p->phase_x = crackle_phases(p->z).x;
    p->phase_y = crackle_phases(p->z).y;
}

APPLY(crackle)
{
    CrackleSites sites = {p.distort, p.phase_x, p.phase_y};
    vec3 point = crackle_moved(sites, crackle_blur(w, p.per_spacing), p.power, p.scale);
    return c_result(w, point, p.weight * p.spacing);
}
