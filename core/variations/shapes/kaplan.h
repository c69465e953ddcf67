/* Craig Kaplan's rings of rounding errors: the points of a grid whose squared distance rounds up,
 * or down, at 17 bits. It hides the rest, and replaces the variations before it. By Jesus Sosa. */
#include "variations/shared/noise.h"
#include "variations/shared/stages.h"

VARIATION(kaplan, PARAM(seed, 1000, WHOLE, TRUNCATED_BY_JWILDFIRE)
                  PARAM(N, 800, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(time, 10)
                  PARAM(invert, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(zoom) TRAIT(OF_JWILDFIRE)
                  TRAIT(2D) TRAIT(HIDES))

PREPARE(kaplan)
{
    p->N = r_clamp(p->N, 50, 1500);
    p->zoom = r_min(r_abs(r_floor(p->time)), 1 << 20);
}

/* The bits after the first 17, from the top of the word on. */
KERNEL_FUNCTION uint64_t kaplan_remainder(uint64_t number)
{
    for (int shift = 32; shift > 0; shift /= 2)
        number = number >> (64 - shift) ? number : number << shift;
    return number << 17;
}

APPLY(kaplan)
{
    real column = random_below(w, p.N);
    real row = random_below(w, p.N);
    uint32_t x = hash_word(2 * column - p.N), y = hash_word(2 * row - p.N);
    uint64_t zoom = hash_word(p.zoom), remainder = kaplan_remainder(zoom * zoom * (x * x + y * y));
    /* In JWildfire the noise of a needless rotation settles the ties. */
    bool noisy = hash_share(mix_bits(lattice_word(x, y, 0))) < R(0.35);
    bool halfway_or_more = remainder >> 63 != 0, tie = remainder << 1 == 0;
    bool rounds_down = tie ? noisy : !halfway_or_more;
    bool hidden = (rounds_down ? 1 - r_clamp(p.invert, 0, 1) : p.invert) > 0;
    hide(w, hidden);
    discard_planar_sum(w, true);
    real step = hidden ? 0 : 1 / p.N;
    return planar(w, p.weight * (step * column - R(0.5)), p.weight * (step * row - R(0.5)));
}
