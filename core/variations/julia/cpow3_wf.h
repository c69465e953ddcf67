/* cpow2 with a product in place of the sum in its angle, and sheets that need not be whole.
 * By Gregg Helt. */
#include "variations/shared/complex.h"

VARIATION(cpow3_wf,
          PARAM(r, 1) PARAM(a, 0.1) PARAM(divisor, 1) PARAM(spread, 1) PARAM(discrete_spread, 1)
          PARAM(spread2, 0) PARAM(offset2, 1) DERIVED(re, im, twist) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(cpow3_wf)
{
    p->re = p->r * r_cos(PI / 2 * p->a) / p->divisor;
    p->im = p->r * r_sin(PI / 2 * p->a) / p->divisor;
    p->twist = p->re * p->im * TAU / p->divisor;
}

APPLY(cpow3_wf)
{
    vec3 c = c_log(v);
    real sheet = p.spread * random01(w);
    sheet = p.discrete_spread >= 1 ? r_trunc(sheet) : sheet;
    real angle = c.y + TAU * (c.y < 0 ? sheet + 1 : sheet);
    angle -= r_cos(R(0.5) * angle / p.spread) < random11(w) ? TAU * p.spread : 0;
    real twist = p.twist * (p.offset2 + p.spread2 * random01(w));
    return polar(p.weight * r_exp(p.re * c.x - p.im * angle), twist * angle * c.x, w->resting_z);
}
