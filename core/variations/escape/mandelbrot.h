/* A random walk in the skin of the Mandelbrot set, or with `invert` random points in the set. A
 * walk that leaves the skin starts anew, at one of `max_points` fixed places if that is positive. A
 * point that finds nothing is thrown far away. */
#include "variations/shared/escape_time.h"
#include "variations/shared/scatter.h"

/* The cells of memory: the walk's place, which is on the z axis once the walk has ended, and how
 * many of the fixed places have been taken. */
enum { MANDELBROT_PLACE = 0, MANDELBROT_Z = 2, MANDELBROT_TAKEN, MANDELBROT_CELLS };

VARIATION(mandelbrot, PARAM(iter, 100, WHOLE, AT_MOST(10000)) ESCAPE_RECTANGLE(-1.6, 1.6, -1.2, 1.2)
                      PARAM(invert, 0, WHOLE) PARAM(skin, 0.012) PARAM(cx, 0) PARAM(cy, 0)
                      PARAM(max_points, -1, WHOLE, AT_MOST(100000)) PARAM(seed, 1234, WHOLE)
                      PARAM(rnd_z_range, 0) DERIVED(too_quick) MEMORY(MANDELBROT_CELLS)
                      TABLE TRAIT(OF_JWILDFIRE))

/* JWildfire tries ten times, but throws away what the last two find. */
enum { MANDELBROT_TRIES = 10, MANDELBROT_USEFUL_TRIES = 8 };

PREPARE(mandelbrot)
{
    p->too_quick = R(0.1) * p->iter * (1 - p->skin);
}

/* `shares` are from 0 to 1. */
KERNEL_FUNCTION vec3 mandelbrot_start(const params_mandelbrot *p, vec3 shares)
{
    return xyz(r_lerp(p->xmin, p->xmax, shares.x), r_lerp(p->ymin, p->ymax, shares.y),
               p->rnd_z_range * shares.z);
}

/* `offset` is in the unit square about the origin. */
KERNEL_FUNCTION vec3 mandelbrot_stroll(const params_mandelbrot *p, vec3 at, vec3 offset)
{
    return plus(at, scaled(offset, p->skin + R(0.001)));
}

typedef struct {
    vec3 end; /* of the orbit */
    bool is_wanted, walks_on;
} MandelbrotVerdict;

KERNEL_FUNCTION MandelbrotVerdict mandelbrot_verdict(const params_mandelbrot *p, vec3 at)
{
    vec3 z = at;
    real steps = 0;
    for (; norm2(z) < 4 && steps < p->iter; steps += 1)
        z = plus(c_square(z), at);
    bool is_inside = steps >= p->iter, is_skin = !is_inside && steps >= p->too_quick;
    MandelbrotVerdict verdict = {z, p->invert > 0 ? is_inside : is_skin, is_skin && p->skin != 1};
    return verdict;
}

#ifdef TABULATING
enum { MANDELBROT_MOST_EFFORT = 20000000 }; /* steps of orbits, to find the fixed places */

/* Marsaglia's two multiplications with carry, as JWildfire has them: with signed carries. */
KERNEL_FUNCTION double mandelbrot_draw(int32_t state[2])
{
    state[0] = 18000 * (state[0] & 65535) + (state[0] >> 16);
    state[1] = (int32_t)(36969u * (uint32_t)(state[1] & 65535) + (uint32_t)(state[1] >> 16));
    return r_abs((int32_t)(((uint32_t)state[1] << 16) + (uint32_t)state[0]) / 2147483647.0);
}

KERNEL_FUNCTION vec3 mandelbrot_draws(int32_t state[2], bool has_z)
{
    double x = mandelbrot_draw(state), y = mandelbrot_draw(state);
    return xyz(x, y, has_z ? mandelbrot_draw(state) : 0);
}

/* The fixed places are the first starts of the seeded walk, so that is played through. */
TABULATE(mandelbrot)
{
    int32_t shifted = (int32_t)((uint32_t)r_to_int(p->seed) << 16);
    int32_t state[2] = {shifted, shifted >> 16};
    int wanted = p->max_points > 0 ? r_to_int(r_max(p->max_points, 100)) : 0, tries = 0;
    MandelbrotVerdict verdict = {xyz(0, 0, 0), true, false};
    vec3 at = xyz(0, 0, 0);
    for (double effort = 0; wanted > 0 && effort < MANDELBROT_MOST_EFFORT;
         effort += r_max(p->iter, 50), tries++) {
        if (verdict.is_wanted || tries == MANDELBROT_TRIES) {
            mandelbrot_draw(state); /* each call draws one number first */
            tries = 0;
        }
        vec3 draws = mandelbrot_draws(state, !verdict.walks_on);
        if (verdict.walks_on) {
            at = mandelbrot_stroll(p, at, minus(draws, c_number(0.5, 0.5)));
        } else {
            at = mandelbrot_start(p, draws);
            table_add(table, at.x);
            table_add(table, at.y);
            table_add(table, at.z);
            wanted--;
        }
        verdict = mandelbrot_verdict(p, at);
    }
}
#endif

KERNEL_FUNCTION vec3 mandelbrot_restart(const params_mandelbrot *p, Walker *w)
{
    if (p->table_size < 3)
        return mandelbrot_start(p, plus(random_in_cube(w), xyz(R(0.5), R(0.5), R(0.5))));
    /* A lane takes the places in turn, from a random one. */
    real count = r_rint(p->table_size / 3), taken = recall(w, MANDELBROT_TAKEN);
    taken = taken == 0 ? random_below(w, count) : taken;
    taken = taken >= 0 && taken < count ? taken : 0;
    remember(w, MANDELBROT_TAKEN, taken + 1);
    int32_t first = 3 * r_to_int(taken);
    const float *place = TABLE_OF(*p, w) + first;
    return xyz((real)place[0], (real)place[1], (real)place[2]);
}

APPLY(mandelbrot)
{
    vec3 at = recall_place(w, MANDELBROT_PLACE);
    at.z = recall(w, MANDELBROT_Z);
    MandelbrotVerdict verdict = {at, false, at.x != 0 || at.y != 0};
    int32_t tries = 0;
    for (; tries < MANDELBROT_TRIES && !verdict.is_wanted; tries++) {
        at = verdict.walks_on ? mandelbrot_stroll(&p, at, random_in_square(w))
                              : mandelbrot_restart(&p, w);
        verdict = mandelbrot_verdict(&p, at);
    }
    remember_place(w, MANDELBROT_PLACE, verdict.walks_on ? at : c_number(0, 0));
    remember(w, MANDELBROT_Z, at.z);
    if (tries > MANDELBROT_USEFUL_TRIES)
        at.x = at.y = 50000 * random11(w);
    return xyz(p.weight * (at.x + p.cx * verdict.end.x), p.weight * (at.y + p.cy * verdict.end.y),
               w->resting_z + at.z);
}
