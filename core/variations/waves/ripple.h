/* Ripples about a centre. They are hyperbolas, since distance is measured as |x y|, unless
 * `fixed_dist_calc` is set. In Apophysis and JWildfire it replaces the variations before it. By
 * Xyrus02. */
#include "variations/shared/apophysis.h"
#include "variations/shared/stages.h"

VARIATION(ripple, PARAM(frequency, 2) PARAM(velocity, 1) PARAM(amplitude, 0.5) PARAM(centerx, 0)
                  PARAM(centery, 0) PARAM(phase, 0) PARAM(scale, 1)
                  PARAM(fixed_dist_calc, 0, WHOLE, ONLY_IN_JWILDFIRE) DERIVED(lag, height, factor)
                  TRAIT(2D))

PREPARE(ripple)
{
    real moment = TAU * p->phase - PI;
    p->scale = r_nonzero(p->scale);
    p->lag = p->velocity * moment;
    p->height = R(0.01) * p->amplitude * r_lerp(moment, PI - moment, moment);
    p->factor = p->weight / p->scale;
}

APPLY(ripple)
{
    real x = v.x * p.scale - p.centerx, y = v.y * p.scale + p.centery;
    real distance = r_nonzero(p.fixed_dist_calc != 0 ? r_hypot(x, y) : r_abs(x * y));
    real stretch = 1 + p.height * r_cos(5 * p.frequency * distance - p.lag) / distance;
    discard_planar_sum(w, APOPHYSIS_OR_JWILDFIRE(p));
    return planar(w, p.factor * (x * stretch + p.centerx), p.factor * (y * stretch - p.centery));
}
