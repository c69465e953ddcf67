/* GlynnSim1 with a curve in place of its small ring: the frame of glynnlissa and its kin. */
#pragma once

#include "variations/shared/glynn.h"
#include "variations/shared/scatter.h"

typedef struct {
    real radius, emblem_radius, thickness, contrast, power;
    vec3 centre;
} GlynnEmblem;

/* For a variation that has derived `emblem_x` and `emblem_y`. */
#define GLYNN_EMBLEM(p)                                                \
    {                                                                  \
        (p).radius, (p).radius1, (p).thickness, (p).contrast, (p).pow, \
        c_number((p).emblem_x, (p).emblem_y)                           \
    }

KERNEL_FUNCTION void glynn_emblem_place(real radius, real degrees, real *x, real *y)
{
    *x = radius * r_cos(degrees * (PI / 180));
    *y = radius * r_sin(degrees * (PI / 180));
}

/* Points inside the circle go to `on_curve`, or to a ring if the emblem's radius is negative. Those
 * that land on the emblem from outside always go to the curve. */
KERNEL_FUNCTION vec3 glynn_emblem_result(Walker *w, GlynnEmblem e, vec3 v, vec3 on_curve,
                                         real weight)
{
    bool inside = radius_of(v) < r_abs(e.radius);
    real ring_radius = r_lerp(e.thickness, 1, random01(w));
    vec3 ring = random_on_circle(w, ring_radius, 0);
    vec3 emblem = plus(e.centre, scaled((inside ? e.emblem_radius : 0) < 0 ? ring : on_curve,
                                        e.emblem_radius));
    vec3 moved = glynn_scatter(w, v, e.radius, r_min(e.contrast, 1), r_abs(e.power));
    bool lands = norm2(minus(moved, e.centre)) < r_square(e.emblem_radius);
    return glynn_result(w, inside || lands, emblem, moved, weight);
}
