/* A curlicue without end: a walk whose turn grows by the same angle at every step. By Jesus Sosa.
 */
#include "kernel/java_random.h"
#include "variations/shared/long_orbit.h"

VARIATION(curliecue2,
          PARAM(seed, 1000, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(growth) TABLE MEMORY(5)
          TRAIT(OF_JWILDFIRE) TRAIT(2D) IN_FILES(UNLIKE_JWILDFIRE(ORBIT_DIFFERENCE)))

PREPARE(curliecue2)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    p->growth = java_unit(&random);
}

/* The state is the place, the heading and the turn. The angles are in whole turns. */
KERNEL_FUNCTION void curliecue2_step(params_curliecue2 p, real *state)
{
    state[0] += R(0.001) * r_cos(TAU * state[2]);
    state[1] += R(0.001) * r_sin(TAU * state[2]);
    state[2] = r_fract(state[2] + state[3]);
    state[3] = r_fract(state[3] + p.growth);
}

#ifdef TABULATING
ORBIT_TABULATE(curliecue2, 0, 0, 0, 0)
#endif

APPLY(curliecue2)
{
    real state[4];
    orbit_recall(w, TABLE_OF(p, w), state, 4);
    curliecue2_step(p, state);
    return orbit_result(w, state, 4, p.weight);
}
