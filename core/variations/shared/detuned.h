/* Brad Stefanov's forms of the complex functions. Written out in x and y, these have a sine, a
 * cosine, a sinh and a cosh, and each of the four gets a rate of its own. */
#pragma once

#include "variations/shared/area_functions.h"

/* A point, and its rates: x1 and y1 for the odd functions, x2 and y2 for the even ones. */
typedef struct {
    vec3 v;
    real x1, x2, y1, y2;
} Detuned;

KERNEL_FUNCTION Detuned detuned(vec3 v, real x1, real x2, real y1, real y2)
{
    Detuned d = {v, x1, x2, y1, y2};
    return d;
}

/* With x and y exchanged, a circular function gives its hyperbolic kin. */
KERNEL_FUNCTION Detuned detuned_swapped(Detuned d)
{
    return detuned(parts_swapped(d.v), d.y1, d.y2, d.x1, d.x2);
}

/* For a quotient: y stops short of where its terms, or one of this further rate, would overflow. */
KERNEL_FUNCTION Detuned detuned_bounded(Detuned d, real rate)
{
    real most = (REAL_IS_DOUBLE ? 700 : 85) / r_max(r_max(r_abs(d.y1), r_abs(d.y2)), rate);
    d.v.y = r_clamp(d.v.y, -most, most);
    return d;
}

KERNEL_FUNCTION vec3 detuned_exp(vec3 v, real x1, real y1, real y2)
{
    return scaled(c_number(r_cos(y2 * v.y), r_sin(y1 * v.y)), r_exp(x1 * v.x));
}

KERNEL_FUNCTION vec3 detuned_sin(Detuned d)
{
    return c_number(r_sin(d.x1 * d.v.x) * r_cosh(d.y2 * d.v.y),
                    r_cos(d.x2 * d.v.x) * r_sinh(d.y1 * d.v.y));
}

KERNEL_FUNCTION vec3 detuned_cos(Detuned d)
{
    return c_number(r_cos(d.x2 * d.v.x) * r_cosh(d.y2 * d.v.y),
                    -r_sin(d.x1 * d.v.x) * r_sinh(d.y1 * d.v.y));
}

/* One over wave^2 + sinh(y)^2: the denominators in a form that does not cancel at a pole. */
KERNEL_FUNCTION real detuned_pole(real wave, real y)
{
    return 1 / r_nonzero(r_square(wave) + r_square(r_sinh(y)));
}

KERNEL_FUNCTION vec3 detuned_tan(Detuned d)
{
    vec3 v = detuned_bounded(d, EPS).v;
    real pole = detuned_pole(r_cos(R(0.5) * d.x2 * v.x), R(0.5) * d.y2 * v.y);
    return scaled(c_number(r_sin(d.x1 * v.x), r_sinh(d.y1 * v.y)), R(0.5) * pole);
}

KERNEL_FUNCTION vec3 detuned_cot(Detuned d)
{
    vec3 v = detuned_bounded(d, EPS).v;
    real pole = detuned_pole(r_sin(R(0.5) * d.x2 * v.x), R(0.5) * d.y2 * v.y);
    return scaled(c_number(r_sin(d.x1 * v.x), -r_sinh(d.y1 * v.y)), R(0.5) * pole);
}

KERNEL_FUNCTION vec3 detuned_sec(Detuned d)
{
    d = detuned_bounded(d, 2);
    return scaled(c_conj(detuned_cos(d)), detuned_pole(r_cos(d.v.x), d.v.y));
}

KERNEL_FUNCTION vec3 detuned_csc(Detuned d)
{
    d = detuned_bounded(d, 2);
    return scaled(c_conj(detuned_sin(d)), detuned_pole(r_sin(d.v.x), d.v.y));
}

KERNEL_FUNCTION vec3 detuned_sinh(Detuned d)
{
    return parts_swapped(detuned_sin(detuned_swapped(d)));
}

KERNEL_FUNCTION vec3 detuned_cosh(Detuned d)
{
    return c_conj(detuned_cos(detuned_swapped(d)));
}

KERNEL_FUNCTION vec3 detuned_tanh(Detuned d)
{
    return parts_swapped(detuned_tan(detuned_swapped(d)));
}

/* The conjugate of the true function, as in flam3. */
KERNEL_FUNCTION vec3 detuned_coth(Detuned d)
{
    return parts_swapped(c_conj(detuned_cot(detuned_swapped(d))));
}

KERNEL_FUNCTION vec3 detuned_sech(Detuned d)
{
    return c_conj(detuned_sec(detuned_swapped(d)));
}

KERNEL_FUNCTION vec3 detuned_csch(Detuned d)
{
    return scaled(parts_swapped(detuned_csc(detuned_swapped(d))), -1);
}
