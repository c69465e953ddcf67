/* Lays `maxiter` copies of a shape round the origin, and turns the points that an odd number of
 * them cover by `sweetiter` places. By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(rosoni, PARAM(maxiter, 25, WHOLE) PARAM(sweetiter, 3, WHOLE) PARAM(altshapes, 0, WHOLE)
                  PARAM(cutoff, 1) PARAM(radius, 0.4) PARAM(dx, 0.6) PARAM(dy, 0)
                  DERIVED(cosine, sine, turn_x, turn_y, mirror) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(rosoni)
{
    p->maxiter = r_clamp(p->maxiter, 1, 1024);
    real step = TAU / p->maxiter, turn = p->sweetiter < p->maxiter ? step * p->sweetiter : 0;
    p->cosine = r_cos(step);
    p->sine = r_sin(step);
    /* In place of no turn at all comes a mirror, or half a turn if the shape is off the axis. */
    turn = p->sweetiter > 0 ? turn : p->dy != 0 ? PI : 0;
    p->mirror = p->sweetiter <= 0 && p->dy == 0 ? -1 : 1;
    p->turn_x = r_cos(turn);
    p->turn_y = r_sin(turn);
}

/* A circle, or for a negative radius a square. */
KERNEL_FUNCTION bool rosoni_within(vec3 v, real radius)
{
    return radius < 0 ? square_radius(v) <= -radius : norm2(v) <= radius * radius;
}

/* The right loop of a figure eight, or for a negative radius a wedge. */
KERNEL_FUNCTION bool rosoni_within_other(vec3 v, real radius)
{
    if (radius < 0)
        return r_abs(angle_of(v)) <= -PI * radius;
    return v.x >= 0 && v.y * v.y <= v.x * v.x * (radius * radius - v.x * v.x);
}

APPLY(rosoni)
{
    if (!rosoni_within(v, p.cutoff))
        return c_result(w, v, p.weight);
    bool moves = p.dx > 0;
    vec3 copy = v;
    for (int32_t i = 0; i < r_to_int(p.maxiter); i++) {
        vec3 offset = minus(copy, c_number(p.dx, p.dy));
        moves ^= p.altshapes == 0 ? rosoni_within(offset, p.radius)
                                  : rosoni_within_other(offset, p.radius);
        copy = c_mul(copy, c_number(p.cosine, p.sine));
    }
    vec3 moved = c_mul(c_number(v.x, p.mirror * v.y), c_number(p.turn_x, p.turn_y));
    return c_result(w, moves ? moved : v, p.weight);
}
