/* GlynnSim1 with a spirograph's curve in place of its ring. */
#include "variations/shared/glynn_emblem.h"

VARIATION(glynnspiro, PARAM(radius, 1) PARAM(radius1, 0.5) PARAM(thickness, 1) PARAM(phi1, 0)
                      PARAM(a, 1) PARAM(b, -0.3) PARAM(c, 0.4) PARAM(time, 1000)
                      PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(width, 0)
                      PARAM(scale, 0.71) PARAM(pow, 1.5) PARAM(contrast, 0.5)
                      DERIVED(emblem_x, emblem_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(glynnspiro)
{
    glynn_emblem_place(p->radius, p->phi1, &p->emblem_x, &p->emblem_y);
}

APPLY(glynnspiro)
{
    real t = p.time * random01(w), blur = p.width * random_centred(w), arm = p.a + p.b;
    vec3 pen = minus(polar(arm, t, 0), polar(p.c, arm / p.b * t, 0));
    GlynnEmblem emblem = GLYNN_EMBLEM(p);
    return glynn_emblem_result(w, emblem, v, plus(scaled(pen, p.scale), c_number(blur, blur)),
                               p.weight);
}
