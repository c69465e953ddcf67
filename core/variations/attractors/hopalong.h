/* An orbit of Barry Martin's hopalong map. By Jesus Sosa. */
#include "variations/shared/long_orbit.h"

VARIATION(hopalong, PARAM(random, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(a, 0.75) PARAM(b, 0.5)
                    PARAM(c, 0.25) PARAM(startx, 0) PARAM(starty, 0) TABLE MEMORY(3)
                    TRAIT(OF_JWILDFIRE) IN_FILES(UNLIKE_JWILDFIRE(ORBIT_DIFFERENCE)))

PREPARE(hopalong)
{
    p->a = r_clamp(p->a, -1, 1);
    p->b = r_clamp(p->b, -1, 1);
    p->c = r_clamp(p->c, -1, 1);
}

KERNEL_FUNCTION void hopalong_step(params_hopalong p, real *state)
{
    real x = state[0];
    state[0] = state[1] - r_sign(x) * r_sqrt(r_abs(p.b * x - p.c));
    state[1] = p.a - x;
}

#ifdef TABULATING
ORBIT_TABULATE(hopalong, p.startx, p.starty)
#endif

APPLY(hopalong)
{
    real state[2];
    orbit_recall(w, TABLE_OF(p, w), state, 2);
    hopalong_step(p, state);
    return orbit_result(w, state, 2, p.weight);
}
