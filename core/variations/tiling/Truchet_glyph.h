/* Truchet_fill within a grid of diamonds, which look like glyphs; the rest of the plane stays.
 * By tatasz and TyrantWave. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_glyph,
          PARAM(exponent, 2) PARAM(arc_width, 0.5) PARAM(amp, 6) PARAM(max, 0.9) PARAM(angle, 45)
          PARAM(seed, 1) DERIVED(scale, inner, outer, per_amp, reach, cosine, sine)
          TRAIT(NEEDS_DOUBLE))

PREPARE(Truchet_glyph)
{
    real width = r_clamp(p->arc_width, R(0.001), 1);
    p->exponent = r_clamp(p->exponent, R(0.001), 2);
    p->amp = r_max(p->amp, EPS);
    p->scale = 1 / p->weight;
    p->inner = truchet_bound(p->exponent, -width);
    p->outer = truchet_bound(p->exponent, width);
    p->per_amp = 1 / p->amp;
    p->reach = R(0.5) * p->amp * p->max;
    p->cosine = r_cos(p->angle * (PI / 180));
    p->sine = r_sin(p->angle * (PI / 180));
}

APPLY(Truchet_glyph)
{
    vec3 offset = c_mul(minus(v, square_centre(v, p.amp, p.per_amp)), c_number(p.cosine, -p.sine));
    if (r_abs(offset.x) + r_abs(offset.y) >= p.reach)
        return planar(w, v.x, v.y);
    real state = sine_hash(r_round(r_abs(v.x)), r_round(r_abs(v.y)), p.seed);
    vec3 place = truchet_place(v, p.scale);
    real arcs = truchet_arcs(place, truchet_is_flipped(state, p.seed), p.exponent, p.inner,
                             p.outer);
    return c_result(w, minus(scaled(plus(square_cell(v), place), 2 * arcs), v), 1);
}
