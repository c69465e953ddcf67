/* By the chance `share` a GlynnSim variation, whose result replaces the sum, and otherwise a point
 * of another flame. Its circle has two thin rings as in GlynnSim3, or under a `type` GlynnSim2's
 * arc. */
#include "variations/shared/glynn.h"
#include "variations/shared/stages.h"
#include "variations/shared/subflame.h"

VARIATION(glynns3subfl, PARAM(share, 0.5, SPELT("weight"))
                        PARAM(show, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("show/hide(1/0)"))
                        PARAM(radius, 1) PARAM(thickness, 0.42) PARAM(contrast, 1) PARAM(pow, 1.5)
                        PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(phi1, 0)
                        PARAM(phi2, 360) SUBFLAME_ITEMS(SUBFLAME_COLOR)
                        DERIVED(within, outer, inner, outer_share, width, start, sweep))

PREPARE(glynns3subfl)
{
    SUBFLAME_PREPARE(p);
    bool is_arc = p->type != 0;
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->pow = r_abs(p->pow);
    p->outer = p->radius + r_clamp(p->thickness, 0, 1);
    p->inner = r_square(p->radius) / r_nonzero(p->outer);
    p->within = is_arc ? p->radius : p->outer;
    p->outer_share = is_arc ? 1 : p->outer / r_nonzero(p->outer + p->inner);
    p->width = is_arc ? p->outer - p->inner : 0;
    p->start = is_arc ? p->phi1 * (PI / 180) : 0;
    p->sweep = is_arc ? (p->phi2 - p->phi1) * (PI / 180) : TAU;
    p->show = (real)(p->show >= 1);
}

#ifdef TABULATING
TABULATE(glynns3subfl)
{
    SUBFLAME_TABULATE(p, texts, table);
}
#endif

APPLY(glynns3subfl)
{
    real across = random01(w);
    real radius = (across < p.outer_share ? p.outer : p.inner) - p.width * across;
    vec3 ring = polar(radius, p.start + p.sweep * random01(w), 0);
    vec3 inside = plus(scaled(ring, p.show), scaled(v, 1 - p.show));
    vec3 moved = glynn_scatter(w, v, p.radius, p.contrast, p.pow);
    vec3 glynn = glynn_result(w, radius_of(v) < p.within, inside, moved, p.weight);
    real depth = flat_depth(w, PRESERVED_Z(p, v.z));

    Subflame flame = SUBFLAME_OF(p, w);
    InnerPoint inner = subflame_draw(flame, w);
    vec3 drawn = scaled(inner.v, p.weight);
    bool is_glynn = random01(w) < p.share;
    subflame_dye(w, inner, !is_glynn);
    discard_planar_sum(w, is_glynn);
    return xyz(is_glynn ? glynn.x : drawn.x, is_glynn ? glynn.y : drawn.y,
               is_glynn ? depth : drawn.z);
}
