/* An orbit of Gumowski and Mira's map, whose shape `step` sets. It replaces the variations before
 * it. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/long_orbit.h"
#include "variations/shared/stages.h"

VARIATION(gumowski_mira,
          PARAM(random, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(step, 0.001) PARAM(a, 1e-6)
          PARAM(b, 0.05) DERIVED(mu) TABLE MEMORY(3) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(gumowski_mira)
{
    /* JWildfire draws `a` from the seed, whatever the file says, and the seed also moves mu. */
    JavaRandom random = java_random(r_to_int(r_clamp(p->random + 1, 1, R(1e7))));
    p->a = R(1e-6) + R(1e-6 - 1e-8) * java_unit(&random);
    p->mu = R(-0.08) + (p->random > 0 ? R(0.002) : R(0.0005)) + r_clamp(p->step, 0, 1);
}

KERNEL_FUNCTION real gumowski_mira_force(real x, real mu)
{
    return mu * x + 2 * (1 - mu) * (x * x) / (1 + x * x);
}

KERNEL_FUNCTION void gumowski_mira_step(params_gumowski_mira p, real *state)
{
    real x = state[0], y = state[1];
    state[0] = y + p.a * (1 - p.b * y * y) * y + gumowski_mira_force(x, p.mu);
    state[1] = gumowski_mira_force(state[0], p.mu) - x;
}

#ifdef TABULATING
ORBIT_TABULATE(gumowski_mira, 5, 5)
#endif

APPLY(gumowski_mira)
{
    real state[2];
    orbit_recall(w, TABLE_OF(p, w), state, 2);
    gumowski_mira_step(p, state);
    discard_planar_sum(w, true);
    return orbit_result(w, state, 2, p.weight);
}
