/* GlynnSim1 with a Lissajous curve in place of its ring. */
#include "variations/shared/glynn_emblem.h"

VARIATION(glynnlissa,
          PARAM(radius, 1) PARAM(radius1, 0.5) PARAM(thickness, 1) PARAM(phi1, 0) PARAM(a, 3)
          PARAM(b, 2) PARAM(width, 0) PARAM(phase, 0) PARAM(scale, 0.71) PARAM(pow, 1.5)
          PARAM(contrast, 0.5) DERIVED(emblem_x, emblem_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(glynnlissa)
{
    glynn_emblem_place(p->radius, p->phi1, &p->emblem_x, &p->emblem_y);
}

APPLY(glynnlissa)
{
    real t = TAU * random01(w), blur = p.width * random_centred(w);
    vec3 on_curve = c_number(p.scale * r_sin(p.a * t + p.phase) + blur,
                             p.scale * r_sin(p.b * t) + blur);
    GlynnEmblem emblem = GLYNN_EMBLEM(p);
    return glynn_emblem_result(w, emblem, v, on_curve, p.weight);
}
