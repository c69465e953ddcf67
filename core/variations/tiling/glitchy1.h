/* lazysensen's mirrored bands, scaled by a hash of three slanting sets of strips.
 * By Brad Stefanov and Rick Sidwell, after bezo97. */
#include "variations/shared/mirrored_bands.h"
#include "variations/shared/shift_hash.h"

VARIATION(glitchy1, PARAM(scale_x, 1) PARAM(shift_x, 0) PARAM(n_x, 2, WHOLE) PARAM(scale_y, 1)
                    PARAM(shift_y, 0) PARAM(n_y, 2, WHOLE) PARAM(scale_z, 0) PARAM(shift_z, 0)
                    PARAM(n_z, 2, WHOLE) PARAM(width, 1) PARAM(seed, 42, WHOLE) PARAM(angle, 30)
                    PARAM(u, 1) PARAM(v, 1) PARAM(w, 1) DERIVED(cosine, sine) TRAIT(OF_JWILDFIRE))

PREPARE(glitchy1)
{
    p->n_x = r_clamp(p->n_x, 1, 100);
    p->n_y = r_clamp(p->n_y, 1, 100);
    p->n_z = r_clamp(p->n_z, 1, 100);
    p->cosine = r_cos(p->angle * (PI / 180));
    p->sine = r_sin(p->angle * (PI / 180));
}

/* The number of a strip, or of one nearby, so that their widths vary. */
KERNEL_FUNCTION uint32_t glitchy1_strip(real place, uint32_t seed)
{
    real strip = r_floor(place);
    return hash_word(strip + 2 - 4 * shift_hash(hash_word(strip) * seed + 1));
}

APPLY(glitchy1)
{
    uint32_t seed = hash_word(p.seed);
    real x = p.width * p.u * v.x, y = p.width * v.y;
    uint32_t both = glitchy1_strip(x, seed) +
                    glitchy1_strip(p.v * (p.cosine * x + p.sine * y), seed);
    uint32_t third = seed * glitchy1_strip(p.w * (p.cosine * x - p.sine * y), seed);
    real size = shift_hash(both - third) + shift_hash(both + (uint32_t)((int32_t)third / 2));
    v = xyz(mirrored_by_band(v.x, p.shift_x, p.scale_x, p.n_x),
            mirrored_by_band(v.y, p.shift_y, p.scale_y, p.n_y),
            mirrored_by_band(v.z, p.shift_z, p.scale_z, p.n_z));
    return scaled(v, p.weight * size);
}
