/* For variations that ignore the point and follow one orbit from a fixed start. A thread of
 * JWildfire gets millions of steps along it, and a lane here far fewer. So the host walks the orbit
 * and notes the start of each leg, and the lanes walk legs that they pick at random.
 *
 * A state is an array of `width` numbers, and the variation has MEMORY(width + 1). */
#pragma once

#include "variations/shared/figure.h"

enum { ORBIT_LEGS = 1 << 16, ORBIT_LEG_STEPS = 32 };

/* For an orbit that never stops spreading. */
#define ORBIT_DIFFERENCE \
    "it has a fixed reach, where JWildfire's grows with the samples of a thread"

#ifdef TABULATING
#include "variations/memo.h"

/* The whole of TABULATE, given the first state in terms of `p`. The variation's NAME_step takes the
 * parameters and a state, which it advances. */
#define ORBIT_TABULATE(name, ...)                                                                 \
    static void orbit_of_##name(const void *settings, Table *table)                               \
    {                                                                                             \
        const params_##name p = *(const params_##name *)settings;                                 \
        real state[] = {__VA_ARGS__};                                                             \
        for (int leg = 0; leg < ORBIT_LEGS; leg++) {                                              \
            for (size_t i = 0; i < sizeof state / sizeof *state; i++)                             \
                table_add(table, state[i]);                                                       \
            for (int i = 0; i < ORBIT_LEG_STEPS && r_abs(state[0]) < 1e8; i++)                    \
                name##_step(p, state);                                                            \
        }                                                                                         \
    }                                                                                             \
    TABULATE(name)                                                                                \
    {                                                                                             \
        params_##name settings = *p;                                                              \
        settings.weight = settings.formulas = 0;                                                  \
        table_add_grown(table, orbit_of_##name, &settings, offsetof(params_##name, table_start)); \
    }
#endif

/* The lane's state, which is the start of a new leg if the last is done. */
KERNEL_FUNCTION void orbit_recall(Walker *w, const float *legs, real *state, uint32_t width)
{
    real steps_left = recall(w, width);
    int32_t leg = figure_pick(w, ORBIT_LEGS);
    bool walking = steps_left > 0;
    FigureRow start = figure_row(legs, walking ? 0 : leg, (int32_t)width);
    for (uint32_t i = 0; i < width; i++) {
        real kept = recall(w, i), fresh = row_number(start, (int32_t)i);
        state[i] = walking ? kept : fresh;
    }
    remember(w, width, (walking ? steps_left : (real)ORBIT_LEG_STEPS) - 1);
}

/* Remembers the state. Its first two numbers are the point. */
KERNEL_FUNCTION vec3 orbit_result(Walker *w, const real *state, uint32_t width, real size)
{
    for (uint32_t i = 0; i < width; i++)
        remember(w, i, state[i]);
    return planar(w, size * state[0], size * state[1]);
}
