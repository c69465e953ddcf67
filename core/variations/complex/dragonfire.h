/* foci_p, roughened by a wave in the logarithm of each coordinate. By tatasz and chaosfissure. */
#include "variations/shared/exponential.h"

VARIATION(dragonfire, PARAM(c1, 0.5) PARAM(c2, 0.25) PARAM(mode, 0, NAMED("dragonfire_fuzzyMode"))
                      PARAM(radius, 1, NAMED("dragonfire_fuzzyRadius"))
                      PARAM(easing, 0, NAMED("dragonfire_fuzzyInterpolationMode"))
                      PARAM(position, 1, NAMED("dragonfire_fuzzyInterpolationPosition"))
                      PARAM(frequency, 6.283185307179586, NAMED("dragonfire_logScalarFuzzy"))
                      PARAM(gain, 0.5, NAMED("dragonfire_adjustedFuzzyScalar"))
                      DERIVED(of_falling, share, crest_x, trough_x, crest_y, trough_y))

/* How much of the roughened point goes into the result. */
KERNEL_FUNCTION real dragonfire_share(real easing, real position, real gain)
{
    if (easing < 2)
        return easing < 1 ? 1 : position;
    real t = PI * position;
    if (easing < 4)
        return gain * (1 - (easing < 3 ? r_cos(t) : r_tan(t)));
    return gain * (1 - (easing < 5 ? r_sinh(t) : r_log(t + r_hypot(t, 1))));
}

/* From mode 4 on, only the sign of the wave counts: it picks one of two steps. */
KERNEL_FUNCTION real dragonfire_step(real mode, real radius, real bent)
{
    return mode < 5 ? radius : r_exp(mode < 6 ? radius : bent);
}

PREPARE(dragonfire)
{
    p->of_falling = p->c2 / r_nonzero(p->c1);
    p->share = dragonfire_share(p->easing, p->position, p->gain);
    p->crest_x = dragonfire_step(p->mode, p->radius, r_sin(p->radius));
    p->trough_x = dragonfire_step(p->mode, -p->radius, -r_sin(p->radius));
    p->crest_y = dragonfire_step(p->mode, p->radius, r_cos(p->radius));
    p->trough_y = dragonfire_step(p->mode, -p->radius, r_cos(p->radius));
}

KERNEL_FUNCTION real dragonfire_roughen(params_dragonfire p, real value, real crest, real trough)
{
    real wave = r_cos(p.frequency / r_nonzero(r_log(r_abs(value))));
    real factor = p.mode < 3 ? r_sin(wave) : r_exp(r_sin(wave));
    real step = wave < 0 ? trough : crest;
    real change = p.mode < 4 ? value * (factor - 1) : step;
    return value + p.share * (p.mode < 2 ? wave : change);
}

APPLY(dragonfire)
{
    vec3 smooth = c_result(w, skewed_foci(v, p.c1, p.of_falling), p.weight);
    if (p.mode < 1)
        return smooth;
    return planar(w, dragonfire_roughen(p, smooth.x, p.crest_x, p.trough_x),
                  dragonfire_roughen(p, smooth.y, p.crest_y, p.trough_y));
}
