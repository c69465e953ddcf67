/* A complex power along a logarithmic spiral of pitch d, on sheets that thin out exponentially.
 * By Zueuk. */
#include "variations/shared/powers.h"
#include "variations/shared/roots.h"
#include "variations/shared/scatter.h"

VARIATION(cpow3, PARAM(r, 1) PARAM(d, 1) PARAM(divisor, 1) PARAM(spread, 1)
                 DERIVED(re, im, roots, step, reach) TRAIT(2D) IN_FILES(PARAM_PREFIXES("cpow_")))

PREPARE(cpow3)
{
    real divisor = FOLLOWS(*p, JWILDFIRE) ? nonzero_whole(p->divisor) : r_nonzero(p->divisor);
    real pitch = r_nonzero(p->d);
    real slope = r_sign(pitch) * r_log(r_abs(pitch)) * p->r / TAU;
    p->re = p->r / (divisor * (1 + slope * slope));
    p->im = p->re * slope;
    p->roots = FOLLOWS(*p, JWILDFIRE) ? divisor : root_count(divisor);
    p->step = 1 / divisor;
    p->reach = p->im == 0 ? 0 : R(0.095) * p->spread / p->im;
}

APPLY(cpow3)
{
    real angle = angle_of(v);
    angle += angle < 0 ? TAU : 0;
    angle -= r_cos(R(0.5) * angle) < random11(w) ? TAU : 0;
    angle += TAU * r_round(random_exponential(w, p.reach));
    vec3 power = spiral_power(v, angle, c_number(p.re, p.im), random_steps(w, p.roots, p.step));
    return c_result(w, power, p.weight);
}
