/* JWildfire's truchet. Unlike Truchet it heeds `arc_width`, and can colour an arc from one edge to
 * the other. By TyrantWave. */
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(colored_truchet,
          PARAM(extended, 0, WHOLE) PARAM(exponent, 2, CLAMPED_BY_JWILDFIRE(0.001, 2))
          PARAM(arc_width, 0.5, CLAMPED_BY_JWILDFIRE(0.001, 1)) PARAM(rotation, 0)
          PARAM(size, 1, CLAMPED_BY_JWILDFIRE(0.001, 10)) PARAM(seed, 50)
          PARAM(direct_color, 0, WHOLE) DERIVED(scale, stride, half_width) TRAIT(COLORS)
          TRAIT(NEEDS_DOUBLE) TRAIT(OF_JWILDFIRE) IN_FILES(JWILDFIRE_NAMES("truchet")))

PREPARE(colored_truchet)
{
    p->seed = r_abs(p->seed);
    p->scale = (r_cos(p->rotation) + r_sin(p->rotation)) / p->weight;
    p->stride = truchet_stride(p->seed);
    p->half_width = R(0.5) * (r_powr(2, 1 / p->exponent) - 1) * p->arc_width;
}

KERNEL_FUNCTION bool colored_truchet_is_flipped(params_colored_truchet p, vec3 tile)
{
    if (p.extended <= 0)
        return truchet_is_flipped(truchet_state(tile, p.seed, p.stride), p.seed);
    if (p.seed == 0 || p.seed == 1)
        return p.seed == 0;
    uint32_t steps = hash_word(r_clamp(r_abs(tile.x + tile.y + tile.x * tile.y), 0, 1000));
    return truchet_generator_ends_even(hash_word(p.seed) + steps, steps);
}

KERNEL_FUNCTION real colored_truchet_radius(real x, real y, real exponent)
{
    return r_powr(r_powr(x, exponent) + r_powr(y, exponent), 1 / exponent);
}

APPLY(colored_truchet)
{
    vec3 place = truchet_place(v, p.scale);
    real x = colored_truchet_is_flipped(p, nearest_whole_point(v)) ? 1 - place.x : place.x;
    real lower = colored_truchet_radius(x, place.y, p.exponent);
    real upper = colored_truchet_radius(1 - x, 1 - place.y, p.exponent);
    bool on_lower = r_abs(lower - R(0.5)) < p.half_width;
    bool on_upper = r_abs(upper - R(0.5)) < p.half_width;
    if (p.direct_color > 0 && (on_lower || on_upper))
        w->color = r_clamp(on_upper ? 1 - upper : lower, 0, 1);
    real arcs = (on_lower ? R(1) : R(0)) + (on_upper ? R(1) : R(0));
    vec3 to = scaled(plus(square_cell(v), place), arcs * p.size);
    return xyz(to.x, to.y, flat_depth(w, PRESERVED_Z(p, on_upper ? v.z : 0)));
}
