/* Mirrors in a point and along each axis, each by chance, in place of what the xform has summed.
 * By Thomas Michels and Brad Stefanov. */
#include "variations/shared/stages.h"

VARIATION(combimirror,
          PARAM(vmirror, 1) PARAM(vmove, 0.05) PARAM(hmirror, 0.5) PARAM(hmove, 0.35)
          PARAM(zmirror, 0) PARAM(zmove, 0) PARAM(pmirror, 0) PARAM(pmovex, 0.05) PARAM(pmovey, 0)
          PARAM(vcolorshift, 0) PARAM(hcolorshift, 0) PARAM(zcolorshift, 0) PARAM(pcolorshift, 0)
          TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

/* Whether to mirror, of which a `rate` of 2 makes sure. If so it shifts the colour. */
KERNEL_FUNCTION bool combimirror_happens(Walker *w, real rate, real color_shift)
{
    bool happens = 2 * random01(w) < rate;
    real shifted = w->color + color_shift;
    w->color = happens ? shifted - r_trunc(shifted) : w->color;
    return happens;
}

APPLY(combimirror)
{
    v = scaled(v, p.weight);
    bool turns = combimirror_happens(w, 2 - p.pmirror, p.pcolorshift);
    v = xyz(turns ? p.pmovex - v.x : v.x, turns ? p.pmovey - v.y : v.y, v.z);
    v.x = combimirror_happens(w, p.vmirror, p.vcolorshift) ? p.vmove - v.x : v.x;
    v.y = combimirror_happens(w, p.hmirror, p.hcolorshift) ? p.hmove - v.y : v.y;
    v.z = combimirror_happens(w, p.zmirror, p.zcolorshift) ? p.zmove - v.z : v.z;
    discard_main_sum(w);
    return v;
}
