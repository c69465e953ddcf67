/* An orbit of Michael Peters' threeply map. It replaces the variations before it. By Jesus Sosa. */
#include "variations/shared/long_orbit.h"
#include "variations/shared/stages.h"

VARIATION(threeply, PARAM(a, -55) PARAM(b, -1) PARAM(c, -42) DERIVED(swing, slope) TABLE MEMORY(3)
                    TRAIT(OF_JWILDFIRE) TRAIT(2D) IN_FILES(UNLIKE_JWILDFIRE(ORBIT_DIFFERENCE)))

PREPARE(threeply)
{
    p->swing = r_cos(p->b);
    p->slope = r_sin(p->a + p->b + p->c);
}

KERNEL_FUNCTION void threeply_step(params_threeply p, real *state)
{
    real x = state[0];
    state[0] = state[1] - r_sign(x) * r_abs(p.swing * r_sin(x) + p.c - p.slope * x);
    state[1] = p.a - x;
}

#ifdef TABULATING
ORBIT_TABULATE(threeply, 0, 0)
#endif

APPLY(threeply)
{
    real state[2];
    orbit_recall(w, TABLE_OF(p, w), state, 2);
    threeply_step(p, state);
    discard_planar_sum(w, true);
    return orbit_result(w, state, 2, R(0.001) * p.weight);
}
