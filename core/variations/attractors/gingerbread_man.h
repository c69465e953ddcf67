/* An orbit of Robert Devaney's gingerbread man map. It replaces the variations before it.
 * By Jesus Sosa. */
#include "variations/shared/long_orbit.h"
#include "variations/shared/stages.h"

VARIATION(gingerbread_man, TABLE MEMORY(3) TRAIT(OF_JWILDFIRE) TRAIT(2D))

KERNEL_FUNCTION void gingerbread_man_step(MAYBE_UNUSED params_gingerbread_man p, real *state)
{
    real x = state[0];
    state[0] = 1 - state[1] + r_abs(x);
    state[1] = x;
}

#ifdef TABULATING
ORBIT_TABULATE(gingerbread_man, -0.1, 0)
#endif

APPLY(gingerbread_man)
{
    real state[2];
    orbit_recall(w, TABLE_OF(p, w), state, 2);
    gingerbread_man_step(p, state);
    discard_planar_sum(w, true);
    return orbit_result(w, state, 2, p.weight);
}
