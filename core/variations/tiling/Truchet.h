/* Keeps the points on the arcs of a Truchet tiling and sends the rest to the origin. The weight
 * sets the size of the tiles. As in Fractorium, the arcs' width follows `exponent`, and `arc_width`
 * has no effect. By TyrantWave. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet, PARAM(extended, 1) PARAM(exponent, 2) PARAM(arc_width, 0.5) PARAM(rotation, 0)
                   PARAM(size, 1) PARAM(seed, 50) DERIVED(iterates, scale, stride, inner, outer)
                   TRAIT(NEEDS_DOUBLE))

PREPARE(Truchet)
{
    p->exponent = r_clamp(p->exponent, R(0.001), 2);
    p->size = r_max(p->size, 0);
    p->seed = r_abs(p->seed);
    p->iterates = r_trunc(p->extended) != 0 && !FOLLOWS(*p, FRACTORIUM) ? 1 : 0;
    p->scale = (r_cos(p->rotation) + r_sin(p->rotation)) / p->weight;
    p->stride = truchet_stride(p->seed);
    p->inner = truchet_bound(p->exponent, -r_min(p->exponent, 1));
    p->outer = truchet_bound(p->exponent, r_min(p->exponent, 1));
}

/* Apophysis' extended mode runs the generator on whole numbers, for longer in the outer tiles. */
KERNEL_FUNCTION bool Truchet_iterated_is_flipped(vec3 tile, real seed)
{
    if (seed == 0 || seed == 1)
        return seed == 0;
    uint32_t steps = hash_word(r_abs(tile.x + tile.y + tile.x * tile.y));
    return truchet_generator_ends_even(hash_word(seed) + steps, steps < 20 ? steps : 20);
}

APPLY(Truchet)
{
    vec3 tile = nearest_whole_point(v), place = truchet_place(v, p.scale);
    bool flipped = p.iterates != 0
                   ? Truchet_iterated_is_flipped(tile, p.seed)
                   : truchet_is_flipped(truchet_state(tile, p.seed, p.stride), p.seed);
    real arcs = truchet_arcs(place, flipped, p.exponent, p.inner, p.outer);
    return c_result(w, plus(square_cell(v), place), arcs * p.size);
}
