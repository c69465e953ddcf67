/* GlynnSim1 with a supershape in place of its ring. */
#include "variations/shared/glynn_emblem.h"

VARIATION(glynnSShape,
          PARAM(radius, 1) PARAM(radius1, 0.5) PARAM(thickness, 1) PARAM(phi1, 0) PARAM(m, 5)
          PARAM(n1, 1.7) PARAM(n2, 1.7) PARAM(n3, 1.7) PARAM(scale, 0.71) PARAM(pow, 1.5)
          PARAM(contrast, 0.5) DERIVED(emblem_x, emblem_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(glynnSShape)
{
    glynn_emblem_place(p->radius, p->phi1, &p->emblem_x, &p->emblem_y);
}

APPLY(glynnSShape)
{
    real angle = TAU * random01(w), phase = R(0.25) * p.m * angle;
    real sum = r_powr(r_abs(r_cos(phase)), p.n2) + r_powr(r_abs(r_sin(phase)), p.n3);
    GlynnEmblem emblem = GLYNN_EMBLEM(p);
    return glynn_emblem_result(w, emblem, v, polar(p.scale * r_powr(sum, -1 / p.n1), angle, 0),
                               p.weight);
}
