/* Every second point of an orbit of a perturbed McMillan map. By Jesus Sosa. */
#include "variations/shared/long_orbit.h"

VARIATION(macmillan, PARAM(a, 1.6) PARAM(b, 0.4) PARAM(startx, 0.1) PARAM(starty, 0.1)
                     TABLE MEMORY(3) TRAIT(OF_JWILDFIRE))

KERNEL_FUNCTION real macmillan_next(params_macmillan p, real before, real last)
{
    return 2 * p.a * (last / (1 + last * last)) - before + p.b * last;
}

KERNEL_FUNCTION void macmillan_step(params_macmillan p, real *state)
{
    state[0] = macmillan_next(p, state[0], state[1]);
    state[1] = macmillan_next(p, state[1], state[0]);
}

#ifdef TABULATING
ORBIT_TABULATE(macmillan, p.startx, p.starty)
#endif

APPLY(macmillan)
{
    real state[2];
    orbit_recall(w, TABLE_OF(p, w), state, 2);
    macmillan_step(p, state);
    return orbit_result(w, state, 2, p.weight);
}
