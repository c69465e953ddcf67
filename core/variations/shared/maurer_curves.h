/* The curves on which maurer_lines joins points. */
#pragma once

#include "kernel/variation.h"

enum {
    MAURER_CIRCLE,
    MAURER_POLYGON,
    MAURER_ELLIPSE,
    MAURER_ROSE,
    MAURER_EPITROCHOID,
    MAURER_HYPOTROCHOID,
    MAURER_LISSAJOUS,
    MAURER_EPISPIRAL,
    MAURER_SUPERSHAPE,
    MAURER_STARR,
    MAURER_FARRIS,
    MAURER_WAGON,
    MAURER_BUTTERFLY,
    MAURER_RIGGE_SUM,
    MAURER_RIGGE_DIFFERENCE,
    MAURER_ROSE_SUM,
    MAURER_ROSE_DIFFERENCE,
    MAURER_SUPERELLIPSE,
    MAURER_SUPERROSE,
};

typedef struct {
    int32_t kind;
    real a, b, c, d, e, f, g, h;
} MaurerCurve;

/* Johan Gielis' superformula. */
KERNEL_FUNCTION real maurer_superformula(real angle, real n1, real n2, real n3, real a, real b)
{
    return r_pow(r_pow(r_abs(r_cos(angle / 4) / a), n2) + r_pow(r_abs(r_sin(angle / 4) / b), n3),
                 -1 / n1);
}

/* Of the curves that have one for each angle. */
KERNEL_FUNCTION real maurer_radius(MaurerCurve q, real t)
{
    real rose = r_cos(q.a / q.b * t);
    switch (q.kind) {
    case MAURER_POLYGON: {
        real half_slice = PI / r_floor(q.a);
        return r_cos(half_slice) / r_cos(r_fmod(t, 2 * half_slice) - half_slice);
    }
    case MAURER_ROSE:
        return rose + q.c;
    case MAURER_EPISPIRAL:
        return 1 / rose + q.c;
    case MAURER_SUPERSHAPE:
        return maurer_superformula(q.a * t, q.b, q.c, q.d, 1, 1);
    case MAURER_RIGGE_SUM:
        return 2 - r_cos(q.a * t) - r_cos(q.a * q.b * t);
    case MAURER_RIGGE_DIFFERENCE:
        return r_cos(q.a * q.b * t) - r_cos(q.a * t);
    case MAURER_ROSE_SUM:
        return (rose + r_cos(q.c * q.a / q.b * t)) / 2;
    case MAURER_ROSE_DIFFERENCE:
        return (rose - r_cos(q.c * q.a / q.b * t)) / 2;
    case MAURER_SUPERROSE:
        return rose * maurer_superformula(q.c * t, q.d, q.e, q.f, q.g, q.h);
    default:
        return q.a;
    }
}

KERNEL_FUNCTION vec3 maurer_point(MaurerCurve q, real t)
{
    t = q.kind == MAURER_POLYGON ? r_abs(t) : t;
    vec3 way = polar(1, t, 0);
    switch (q.kind) {
    case MAURER_ELLIPSE:
        return xyz(q.a * way.x, q.b * way.y, 0);
    case MAURER_EPITROCHOID:
        return minus(scaled(way, q.a + q.b), polar(q.c, (q.a + q.b) / q.b * t, 0));
    case MAURER_HYPOTROCHOID:
        return plus(scaled(way, q.a - q.b), polar(q.c, (q.b - q.a) / q.b * t, 0));
    case MAURER_LISSAJOUS:
        return xyz(r_sin(q.a * t + q.c), r_sin(q.b * t), 0);
    case MAURER_STARR:
        return polar(2 + r_sin(q.a * t) / 2, t + r_sin(q.b * t) / q.c, 0);
    case MAURER_FARRIS:
        return plus(plus(scaled(way, 1 / q.a), polar(1 / q.b, 6 * t, 0)),
                    polar(1 / q.c, PI / 2 - 14 * t, 0));
    case MAURER_WAGON:
        return xyz(r_sin(q.a * t) * r_cos(q.c * t), r_sin(q.b * t) * r_sin(q.c * t), 0);
    case MAURER_BUTTERFLY: {
        real slow = r_sin(t / 12);
        return scaled(xyz(way.y, way.x, 0),
                      (r_exp(way.x) - slow * r_square(slow * slow)) / 2 - r_cos(4 * t));
    }
    case MAURER_SUPERELLIPSE:
        return xyz(q.a * r_sign(way.x) * r_pow(r_abs(way.x), 2 / q.c),
                   q.b * r_sign(way.y) * r_pow(r_abs(way.y), 2 / q.d), 0);
    default:
        return scaled(way, maurer_radius(q, t));
    }
}

/* The rose's velocity, with this share of its outward part. JWildfire knows no other curve's. */
KERNEL_FUNCTION vec3 maurer_velocity(MaurerCurve q, real t, real outward)
{
    real rate = q.a / q.b;
    return turned(xyz(-outward * rate * r_sin(rate * t), r_cos(rate * t) + q.c, 0), t);
}

/* Of two whole numbers. */
KERNEL_FUNCTION real maurer_common_divisor(real a, real b)
{
    int32_t larger = r_to_int(r_abs(a)), smaller = r_to_int(r_abs(b));
    while (smaller != 0) {
        int32_t rest = larger % smaller;
        larger = smaller;
        smaller = rest;
    }
    return (real)larger;
}

/* The turns after which it closes, where JWildfire knows them; else 1. */
KERNEL_FUNCTION real maurer_turns_to_close(MaurerCurve q)
{
    if (q.kind != MAURER_ROSE)
        return q.kind == MAURER_BUTTERFLY ? PI * PI : 1;
    if (r_fract(q.a / q.b) == 0)
        return r_is_odd(q.a / q.b) && q.c == 0 ? R(0.5) : 1;
    if (r_fract(q.a) != 0 || r_fract(q.b) != 0)
        return 1;
    real common = maurer_common_divisor(q.a, q.b), turns = q.b / common;
    return r_is_odd(q.a / common) && r_is_odd(turns) ? turns / 2 : turns;
}
