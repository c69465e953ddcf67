/* Puts each point on a rose curve of any ratio. Inside the curve and outside it, modes 1 to 4
 * spread the points, and 5 and 6 hide them or let them pass. By Gregg Helt. */
#include "variations/shared/roses.h"
#include "variations/shared/scatter.h"

VARIATION(rhodonea,
          PARAM(knumer, 3) PARAM(kdenom, 4) PARAM(inner_mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(outer_mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(inner_spread, 0)
          PARAM(outer_spread, 0) PARAM(inner_spread_ratio, 1) PARAM(outer_spread_ratio, 1)
          PARAM(spread_split, 1) PARAM(fill, 0) PARAM(radial_offset, 0) PARAM(cycles, 0)
          PARAM(cycle_offset, 0) PARAM(metacycles, 1) PARAM(metacycle_expansion, 0)
          DERIVED(ratio, closings) TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(HIDES))

PREPARE(rhodonea)
{
    bool offset = p->radial_offset != 0 || p->inner_spread != 0 || p->outer_spread != 0 ||
                  p->fill != 0;
    real closed = rose_turns(p->knumer, p->kdenom, offset, 16);
    p->ratio = p->knumer / p->kdenom;
    p->cycles = p->cycles == 0 ? closed * p->metacycles : p->cycles;
    p->closings = p->cycles / closed;
    p->inner_mode = spreading_mode(p->inner_mode, 6);
    p->outer_mode = spreading_mode(p->outer_mode, 6);
}

APPLY(rhodonea)
{
    real angle = angle_of(v), t = p.cycles * (angle + TAU * p.cycle_offset);
    real radius = r_cos(p.ratio * t) + p.radial_offset + p.fill * random_centred(w);
    real distance = p.spread_split * radius_of(v);
    bool outside = r_abs(distance) > r_abs(radius);
    real mode = outside ? p.outer_mode : p.inner_mode,
         spread = outside ? p.outer_spread : p.inner_spread;
    real spread_x = spread * (outside ? p.outer_spread_ratio : p.inner_spread_ratio);
    real x = spread_from_curve(radius * r_cos(t), v.x, distance, mode, spread_x, outside);
    real y = spread_from_curve(radius * r_sin(t), v.y, distance, mode, spread, outside);
    real size = p.weight +
                p.metacycle_expansion * r_floor(p.closings * (angle * (1 / TAU) + R(0.5)));
    bool hides = mode == (outside ? 6 : R(5));
    hide(w, hides || is_hidden(w));
    real passed = hides ? 0 : 1;
    return planar(w, mode < 5 ? size * x : passed * v.x, mode < 5 ? size * y : passed * v.y);
}
