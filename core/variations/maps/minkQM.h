/* Minkowski's question mark function of each coordinate between -1 and 1, with its constants set
 * free. By dark-beam and Brad Stefanov. */
#include "variations/shared/minkowski.h"

VARIATION(minkQM, PARAM(a, 1) PARAM(b, 1) PARAM(c, 1) PARAM(dd, 1) PARAM(e, 0.5) PARAM(f, 20, WHOLE)
                  TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(minkQM)
{
    p->f = r_clamp(p->f, 1, 50);
}

KERNEL_FUNCTION real minkQM_of(params_minkQM p, real x)
{
    real size = question_mark(r_abs(x), p.a, p.b, p.c, p.dd, p.e, r_to_int(p.f));
    return r_abs(x) < 1 ? r_sign(x) * size : x;
}

APPLY(minkQM)
{
    return planar(w, p.weight * minkQM_of(p, v.x), p.weight * minkQM_of(p, v.y));
}
