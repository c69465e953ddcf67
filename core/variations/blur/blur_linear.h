/* Smears each point along a line. By Joel Faber. */
#include "variations/shared/scatter.h"

VARIATION(blur_linear, PARAM(length, 0, IN_JWILDFIRE(1))
                       PARAM(angle, 0, IN_JWILDFIRE(0.5), CLAMPED_BY_JWILDFIRE(0, TAU))
                       DERIVED(reach_x, reach_y) TRAIT(2D))

PREPARE(blur_linear)
{
    p->reach_x = p->length * r_cos(p->angle);
    p->reach_y = p->length * r_sin(p->angle);
}

APPLY(blur_linear)
{
    return displaced(w, v, xyz(p.reach_x, p.reach_y, 0), random01(w), p.weight);
}
