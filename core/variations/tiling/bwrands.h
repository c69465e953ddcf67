/* bwraps with a size and a turn for each cell, and with loonies and flowers among its bubbles.
 * By dark-beam. */
#include "variations/shared/bubble_wrap.h"
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(bwrands, PARAM(cellsize, 1) PARAM(space, 0) PARAM(gain, 1.25) PARAM(inner_twist, 0)
                   PARAM(outer_twist, 0) PARAM(seed, 3210, WHOLE) PARAM(rrot, 1) PARAM(rmin, 0.25)
                   PARAM(loonie_chance, 0.5) PARAM(petals_chance, 0.5) PARAM(minpetals, 3, WHOLE)
                   PARAM(maxpetals, 20, WHOLE) DERIVED(per_cell, radius2, zoom, fit, fewest,
                                                       choices, salt) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(bwrands)
{
    real radius = R(0.5) * p->cellsize / (1 + r_square(p->space));
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->radius2 = r_square(radius);
    p->zoom = r_square(p->gain) / r_nonzero(radius) + R(1e-6);
    p->fit = bubble_wrap_fit(radius, p->zoom);
    p->rrot = r_clamp(p->rrot, 0, 1);
    p->rmin = r_clamp(p->rmin, 0, 1);
    p->loonie_chance = r_clamp(p->loonie_chance, 0, 1);
    p->petals_chance = r_clamp(p->petals_chance, 0, 1);
    real one = r_clamp(p->minpetals, 1, 1000), other = r_clamp(p->maxpetals, 1, 1000);
    p->fewest = r_min(one, other);
    p->choices = r_abs(one - other) + 1;
    p->salt = r_fmod(p->seed, 65536);
}

/* What a cell is dealt: three shares of one, and a whole number. */
typedef struct {
    real area, turn, kind, petals;
} BwrandsLots;

KERNEL_FUNCTION void bwrands_swap_bits(uint32_t *a, uint32_t *b, uint32_t mask)
{
    uint32_t differing = (*a ^ *b) & mask;
    *a ^= differing;
    *b ^= differing;
}

KERNEL_FUNCTION int32_t bwrands_spliced(uint32_t high, uint32_t low)
{
    return (int32_t)(((857 * high - 4) & 0xff00u) | ((8 - 977 * low) & 0xffu));
}

/* A hash in words of 16 bits. */
KERNEL_FUNCTION BwrandsLots bwrands_lots(vec3 cell, real salt)
{
    uint32_t a = (hash_word(cell.x) ^ 0xb641u) & 0xffffu,
             b = (hash_word(cell.y) ^ 0x9d81u) & 0xffffu;
    uint32_t product = (a * b + hash_word(salt)) & 0xffffu;
    bwrands_swap_bits(&a, &b, 0xa5a5u);
    a = (a << 8 | product >> 8) & 0xffffu;
    b = (product << 8 | b >> 8) & 0xffffu;
    bwrands_swap_bits(&a, &b, 0x5555u);
    BwrandsLots lots = {(real)(int32_t)a / 65535, (real)(int32_t)b / 65535,
                        (real)bwrands_spliced(a, b) / 65535, (real)(bwrands_spliced(b, a) >> 3)};
    return lots;
}

/* What scales an offset into a petal, or by chance into the space between petals and rim. */
KERNEL_FUNCTION real bwrands_flower(Walker *w, vec3 offset, real petals, real rim)
{
    real r = radius_of(offset),
         petal = r_abs(2 * r_fract(petals * (angle_of(offset) * (1 / TAU) + R(0.5))) - 1);
    real between = rim / r_nonzero(r) - (1 - petal);
    return random01(w) < R(0.5) * petal + R(0.25) ? R(1.1) * (1 - r) * petal : between;
}

APPLY(bwrands)
{
    BwrandsLots lots = bwrands_lots(square_cell(scaled(v, p.per_cell)), p.salt);
    vec3 centre = square_centre(v, p.cellsize, p.per_cell), offset = minus(v, centre);
    real area = r_lerp(p.rmin, 1, lots.area), rim2 = area * p.radius2, r2 = norm2(offset);
    bool loonie = lots.kind < p.loonie_chance,
         bubble = lots.kind >= p.loonie_chance + p.petals_chance;

    real of_loonie = r_sqrt(r_max(rim2 / r_nonzero(r2) - 1, 0));
    real of_flower = bwrands_flower(w, offset, p.fewest + r_fmod(lots.petals, p.choices),
                                    r_sqrt(rim2));
    real of_bubble = p.fit / (R(0.25) * p.zoom * p.zoom * r2 / area + 1);
    offset = scaled(offset, loonie ? of_loonie : bubble ? of_bubble : of_flower);

    real turn = TAU * p.rrot * lots.turn, per_radius2 = (bubble ? r_sqrt(area) : 1) / p.radius2;
    vec3 to = plus(centre, bubble_wrap_twist(offset, per_radius2, p.inner_twist + turn,
                                             p.outer_twist + turn));
    return c_result(w, r2 < rim2 ? to : v, p.weight);
}
