/* JWildfire's sine to the last bit, for a hash that feeds on its own result. It is host C. The sine
 * is a Taylor series about the nearest of 2,048 angles, whose own sines and cosines are those that
 * the documentation of Java's StrictMath lays down: fdlibm's. No operation may be reordered. */
#pragma once

#include "kernel/real.h"

#ifdef TABULATING

/* A quarter turn, as a short head and a tail. */
#define QUARTER_TURN_HEAD 1.57079632673412561417
#define QUARTER_TURN_TAIL 6.07710050650619224932e-11

KERNEL_FUNCTION double horner_sum(const double *coefficients, int count, double x)
{
    double sum = coefficients[count - 1];
    for (int i = count - 2; i >= 0; i--)
        sum = coefficients[i] + x * sum;
    return sum;
}

/* For x + tail within an eighth of a turn of zero. */
KERNEL_FUNCTION double strict_small_sine(double x, double tail, bool has_tail)
{
    static const double terms[] = {8.33333333332248946124e-03, -1.98412698298579493134e-04,
                                   2.75573137070700676789e-06, -2.50507602534068634195e-08,
                                   1.58969099521155010221e-10};
    double first = -1.66666666666666324348e-01;
    double square = x * x, cube = square * x, rest = horner_sum(terms, 5, square);
    if (!has_tail)
        return x + cube * (first + square * rest);
    return x - ((square * (0.5 * tail - cube * rest) - tail) - cube * first);
}

KERNEL_FUNCTION double strict_small_cosine(double x, double tail)
{
    static const double terms[] = {4.16666666666666019037e-02, -1.38888888888741095749e-03,
                                   2.48015872894767294178e-05, -2.75573143513906633035e-07,
                                   2.08757232129817482790e-09, -1.13596475577881948265e-11};
    double square = x * x, rest = square * horner_sum(terms, 6, square), size = r_abs(x);
    /* A quarter of the size, cut to 21 bits, is taken from both terms to keep them exact. */
    double unit = size < 0.5 ? 0x1p-24 : 0x1p-23;
    double lent = size < 0.3 ? 0 : size > 0.78125 ? 0.28125 : unit * r_floor(size / 4 / unit);
    return (1 - lent) - ((0.5 * square - lent) - (square * rest - x * tail));
}

/* The sine of the angle with this index, `ahead` quarter turns further on. */
KERNEL_FUNCTION double strict_listed_sine(int index, int ahead)
{
    double angle = index * (QUARTER_TURN_HEAD / 512) + index * (QUARTER_TURN_TAIL / 512);
    int quarters = angle < PI / 4 + 1e-7 ? 0 : (int)(angle * (2 / PI) + 0.5);
    double head = angle - quarters * QUARTER_TURN_HEAD, excess = quarters * QUARTER_TURN_TAIL;
    double x = head - excess, tail = (head - x) - excess;
    int quadrant = (quarters + ahead) % 4;
    double size = quadrant % 2  ? strict_small_cosine(x, tail)
                  : index % 512 ? strict_small_sine(x, tail, quarters != 0)
                                : 0;
    return quadrant < 2 ? size : -size;
}

/* Exact up to 2^20 turns, from where JWildfire reduces the angle in another way. */
KERNEL_FUNCTION double java_sine(double angle)
{
    double head = QUARTER_TURN_HEAD / 512, tail = QUARTER_TURN_TAIL / 512, size = r_abs(angle);
    double per_step = 1 / (head + tail);
    if (!(size <= 0x1p20 * TAU))
        return r_sin(angle);
    if (size > 4194303 / per_step * 0.99) {
        double turns = r_floor(size * (1 / TAU) + 0.5);
        size = size - turns * (4 * QUARTER_TURN_HEAD) - turns * (4 * QUARTER_TURN_TAIL);
        size += size < 0 ? TAU : 0;
    }
    int steps = (int)(size * per_step + 0.5);
    double d = size - steps * head - steps * tail;
    double s = strict_listed_sine(steps % 2048, 0), c = strict_listed_sine(steps % 2048, 1);
    double sine = s + d * (c + d * (-s * 0.5 + d * (-c * (1.0 / 6) + d * s * (1.0 / 24))));
    return angle < 0 ? -sine : sine;
}

#endif
