/* GlynnSim3's pair of circles in place of the points within them, and then a circular crop of the
 * sum so far. With `hide_inner` an earlier result takes the circles' place. */
#include "variations/shared/glynn.h"
#include "variations/shared/scatter.h"
#include "variations/shared/stages.h"

VARIATION(ringer, PARAM(hide_inner, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(innerradius, 0.5)
                  PARAM(outerradius, 1) PARAM(thickness, 0) PARAM(contrast, 0) PARAM(pow, 1)
                  PARAM(scatter_area, 0) PARAM(hide_outer, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                  DERIVED(outer, inner, outer_chance) MEMORY(2) TRAIT(OF_JWILDFIRE) TRAIT(HIDES))

PREPARE(ringer)
{
    p->outer = p->innerradius + r_clamp(p->thickness, 0, 1);
    p->inner = r_square(p->innerradius) / p->outer;
    p->outer_chance = p->outer / (p->outer + p->inner);
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->pow = r_abs(p->pow);
    p->scatter_area = r_clamp(p->scatter_area, -1, 1);
}

APPLY(ringer)
{
    bool within = radius_of(v) < p.outer;
    real radius = random01(w) < p.outer_chance ? p.outer : p.inner;
    vec3 circle = random_on_circle(w, radius, 0);
    vec3 moved = glynn_scatter(w, v, p.innerradius, p.contrast, p.pow);
    vec3 sum = plus(w->sum, scaled(within ? circle : moved, p.weight));
    real repeated = within ? p.hide_inner : 0, old_x = recall(w, 0), old_y = recall(w, 1);
    sum = c_number(repeated > 0 ? old_x : sum.x, repeated > 0 ? old_y : sum.y);
    remember(w, 0, sum.x);
    remember(w, 1, sum.y);

    real distance = radius_of(sum), rim = p.outerradius + R(0.5) * p.scatter_area * random01(w);
    bool beyond = distance > p.outerradius;
    real cropped = (p.hide_outer > 0 ? 0 : rim) / r_nonzero(distance);
    hide(w, (beyond ? p.hide_outer : 0) > 0);
    discard_planar_sum(w, true);
    return c_result(w, sum, p.weight * (beyond ? cropped : 1));
}
