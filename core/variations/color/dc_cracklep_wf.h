/* dc_crackle_wf, with a preset that has no effect here: JWildfire's editor fills in the other
 * parameters from it, and saves them. */
#include "variations/shared/crackle.h"

VARIATION(dc_cracklep_wf,
          PARAM(preset, 0, WHOLE) PARAM(cellsize, 1) PARAM(power, 0.2) PARAM(distort, 0)
          PARAM(scale, 1) PARAM(z, 0) PARAM(color_scale, 0.5) PARAM(color_offset, 0)
          DERIVED(spacing, phase_x, phase_y) TRAIT(COLORS) TRAIT(OF_JWILDFIRE)
          IN_FILES(UNLIKE_JWILDFIRE(CRACKLE_DIFFERENCE, "distort")))

PREPARE(dc_cracklep_wf)
{
    p->spacing = p->cellsize == 0 ? 0 : crackle_spacing(p->cellsize, true);
    p->phase_x = crackle_phases(p->z).x;
    p->phase_y = crackle_phases(p->z).y;
}

APPLY(dc_cracklep_wf)
{
    CrackleSites sites = {p.distort, p.phase_x, p.phase_y};
    return crackle_colored(sites, v, w, p.weight, p.spacing, p.power, p.scale, p.color_scale,
                           p.color_offset);
}
