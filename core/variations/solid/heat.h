/* Ripples the spherical coordinates by waves in the radius. The weight scales only the ripples.
 * By zephyrtronium. */
#include "variations/shared/space.h"

VARIATION(heat,
          PARAM(theta_period, 1, IN_JWILDFIRE(0)) PARAM(theta_phase, 0)
          PARAM(theta_amp, 1, IN_JWILDFIRE(0)) PARAM(phi_period, 1, IN_JWILDFIRE(0))
          PARAM(phi_phase, 0) PARAM(phi_amp, 0) PARAM(r_period, 1, IN_JWILDFIRE(0))
          PARAM(r_phase, 0) PARAM(r_amp, 0) DERIVED(theta_rate, phi_rate, r_rate) TRAIT(READS_Z))

PREPARE(heat)
{
    p->theta_rate = p->theta_period == 0 ? 0 : 1 / p->theta_period;
    p->phi_rate = p->phi_period == 0 ? 0 : 1 / p->phi_period;
    p->r_rate = p->r_period == 0 ? 0 : 1 / p->r_period;
}

KERNEL_FUNCTION real heat_ripple(real radius, real rate, real phase)
{
    return r_sin((TAU * radius + phase) * rate);
}

APPLY(heat)
{
    /* Fractorium does not square z. */
    real radius = r_sqrt(r_abs(norm2(v) + (FOLLOWS(p, JWILDFIRE) ? v.z * v.z : v.z)));
    radius = r_nonzero(radius + p.weight * p.r_amp * heat_ripple(radius, p.r_rate, p.r_phase));
    real swing = p.weight * p.theta_amp * heat_ripple(radius, p.theta_rate, p.theta_phase);
    real nod = p.weight * p.phi_amp * heat_ripple(radius, p.phi_rate, p.phi_phase);
    return from_tilt(radius, angle_of(v) + swing, r_acos(r_clamp(v.z / radius, -1, 1)) + nod);
}
