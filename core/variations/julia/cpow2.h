/* A complex power taken on any of `spread` sheets, which fade out toward both ends. By Zueuk. */
#include "variations/shared/powers.h"
#include "variations/shared/roots.h"

VARIATION(cpow2, PARAM(r, 1) PARAM(a, 0) PARAM(divisor, 1)
                 PARAM(spread, 1, ALIAS("cpow2_range"), SPELT("range"), ROUNDED_BY_JWILDFIRE,
                       CLAMPED_BY_JWILDFIRE(1, INFINITY))
                 DERIVED(re, im, roots, step, first_sheet, sheets, fade) TRAIT(2D)
                 IN_FILES(PARAM_PREFIXES("cpow_")))

PREPARE(cpow2)
{
    if (FOLLOWS(*p, JWILDFIRE))
        p->divisor = nonzero_whole(p->divisor);
    p->re = p->r * r_cos(PI / 2 * p->a) / p->divisor;
    p->im = p->r * r_sin(PI / 2 * p->a) / p->divisor;
    p->roots = FOLLOWS(*p, JWILDFIRE) ? p->divisor : root_count(p->divisor);
    p->step = 1 / p->divisor;
    p->fade = R(0.5) / r_nonzero(p->spread);
    /* Less than one sheet means any sheet; these are as many as single precision can tell apart. */
    real most = 2 * r_ceil(1024 / r_max(r_abs(p->re), 1));
    p->sheets = p->spread < 1 ? most : r_trunc(p->spread);
    p->first_sheet = p->spread < 1 ? -p->sheets / 2 : 0;
}

APPLY(cpow2)
{
    real angle = angle_of(v);
    angle += TAU * (p.first_sheet + random_below(w, p.sheets) + (angle < 0 ? R(1) : R(0)));
    angle -= r_cos(angle * p.fade) < random11(w) ? TAU * p.spread : 0;
    real turn = random_steps(w, p.roots, p.step);
    return c_result(w, spiral_power(v, angle, c_number(p.re, p.im), turn), p.weight);
}
