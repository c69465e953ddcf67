/* Ripples about a centre. They are hyperbolas, since distance is measured as |x y|. In Apophysis
 * it replaces the variations before it. By Xyrus02. */
#include "variations/shared/stages.h"

VARIATION(ripple, PARAM(frequency, 2) PARAM(velocity, 1) PARAM(amplitude, 0.5) PARAM(centerx, 0)
                  PARAM(centery, 0) PARAM(phase, 0) PARAM(scale, 1) DERIVED(lag, height, factor))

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
    real distance = r_nonzero(r_abs(x * y));
    real stretch = 1 + p.height * r_cos(5 * p.frequency * distance - p.lag) / distance;
    discard_planar_sum(w, FOLLOWS(p, APOPHYSIS));
    return planar(w, p.factor * (x * stretch + p.centerx), p.factor * (y * stretch - p.centery));
}
