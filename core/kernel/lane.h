/* One walker's part in a step: its orbit, and the sample that it makes of it. */
#pragma once

#include "kernel/xform.h"

/* A point's history: its row in the alias table, and above that its escapes in a row. */
enum { HISTORY_ROW = 0xffff, HISTORY_ESCAPE = 1 << 16, ESCAPES_FORGIVEN = 4 };
STATIC_ASSERT(1 << XFORM_BITS <= HISTORY_ROW, "a history holds its xform's index + 1");

/* What an orbit carries that no variation sees: two mods in each word, of 16 bits with a sign. */
typedef struct {
    uint32_t words[2];
} Cargo;

typedef struct {
    /* These last from step to step. */
    Point point;
    Random random;
    uint32_t history;
    Cargo cargo; /* only under NEEDS_MODS */

    uint32_t xform;  /* the one that this step took */
    Opacity opacity; /* that xform's */
    bool counted;    /* the step is one of the job's samples */

    bool hits; /* if not, the next two mean nothing */
    uint32_t bin, color_code;
    uint32_t number, origin, level; /* only the aimed sampler's: see bank.h and volley.h */
    Point sample;                   /* a copy of the point, on its way to the histogram */
    Point waiting; /* the sample, while the aperture's xform has its place; or a solid's */
} Lane;

/* Also true of NaN. */
KERNEL_FUNCTION bool has_escaped(vec3 v)
{
    return !((r_abs(v.x) <= R(1e10)) & (r_abs(v.y) <= R(1e10)));
}

/* JWildfire gives up on a point only when it is infinite or NaN. */
KERNEL_FUNCTION bool is_lost(vec3 v)
{
    return !(0 * v.x + 0 * v.y + 0 * v.z == 0);
}

KERNEL_FUNCTION vec3 random_start(const Program *program, Random *random)
{
    real x = 2 * random_unit(random) - 1;
    real y = 2 * random_unit(random) - 1;
    return scaled(xyz(x, y, 0), (real)program->start_range);
}

KERNEL_FUNCTION Point point_start(const Program *program, Random *random)
{
    Point point;
    point.v = random_start(program, random);
    point.color = random_unit(random);
    point.marks = 0;
    return point;
}
