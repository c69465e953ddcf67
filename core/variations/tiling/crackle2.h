/* A net: draws the line from a hashed site in the point's unit cell to that of a neighbour. The
 * weight has no effect. By tatasz. */
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(crackle2, PARAM(cellsize, 1) DERIVED(spacing) TRAIT(NEEDS_DOUBLE))

PREPARE(crackle2)
{
    p->spacing = r_max(p->cellsize, R(0.0001));
}

KERNEL_FUNCTION vec3 crackle2_site(vec3 cell, real spacing)
{
    vec3 jitter = xyz(sine_hash(cell.x, cell.y, 34554), sine_hash(cell.y, 3 * cell.x, 34561), 0);
    return plus(scaled(cell, spacing), jitter);
}

APPLY(crackle2)
{
    real sign = random_bit(w) ? 1 : -1;
    real upward = random_bit(w) ? sign : 0;
    vec3 cell = square_cell(v);
    vec3 from = crackle2_site(cell, p.spacing);
    vec3 to = crackle2_site(plus(cell, xyz(sign - upward, upward, 0)), p.spacing);
    real share = random01(w);
    return planar(w, r_lerp(from.x, to.x, share), r_lerp(from.y, to.y, share));
}
