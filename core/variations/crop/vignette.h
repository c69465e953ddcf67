/* Beyond an inner disc, points blur and ever more of them drop to the origin. A negative fade
 * radius drops the near ones instead, and a negative inner radius the disc. By Bezo97. */
#include "variations/shared/scatter.h"

VARIATION(vignette,
          PARAM(posx, 0) PARAM(posy, 0) PARAM(inner_radius, 0.5) PARAM(fade_radius, 0.5)
          PARAM(power, 4) PARAM(blur, 1) DERIVED(per_fade, exponent, nearest_chance, chance_slope))

PREPARE(vignette)
{
    p->per_fade = 1 / r_abs(r_nonzero(p->fade_radius));
    p->exponent = 1 / r_abs(r_nonzero(p->power));
    p->nearest_chance = p->fade_radius < 0 ? R(0) : R(1);
    p->chance_slope = 1 - 2 * p->nearest_chance;
}

APPLY(vignette)
{
    real beyond = (r_hypot(v.x - p.posx, v.y - p.posy) - r_abs(p.inner_radius)) * p.per_fade;
    real luck = r_powr(random01(w), p.exponent);
    real margin = p.nearest_chance + p.chance_slope * beyond - luck;
    real disc_weight = p.inner_radius < 0 ? 0 : p.weight, fade_weight = margin < 0 ? 0 : p.weight;
    real weight = beyond < 0 ? disc_weight : fade_weight;
    real amount = p.blur * r_square(r_max(beyond, 0) * random01(w));
    return displaced(w, v, random_on_circle(w, 1, 0), amount, weight);
}
