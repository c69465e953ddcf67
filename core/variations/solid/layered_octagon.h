/* JWildfire's octagon. Within a rounded square, or from `mode` 5 on a diamond, it splits the
 * octants apart. By `mode` it adds the point, and its inversions about those two outlines. By
 * FracFx. */
#include "variations/shared/space.h"

VARIATION(layered_octagon,
          PARAM(x, 0) PARAM(y, 0) PARAM(z, 0) PARAM(mode, 1, WHOLE, CLAMPED_BY_JWILDFIRE(0, 6))
          DERIVED(inner_plain, inner_square, inner_diamond, outer_plain, outer_diamond, outer_split,
                  below) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE)
          IN_FILES(JWILDFIRE_NAMES("octagon"), PARAM_PREFIXES("octa_")))

PREPARE(layered_octagon)
{
    p->below = p->mode > 1 ? -1 : 1;
    p->inner_plain = p->mode <= 2 || p->mode == 6 ? 1 : 0;
    p->inner_square = p->mode == 4 ? 1 : 0;
    p->inner_diamond = 1 - p->inner_square;
    p->outer_split = p->mode == 1 ? 1 : 0;
    p->outer_diamond = p->weight >= 0 ? p->outer_split : 0;
    p->outer_plain = p->mode == 2 || p->mode == 6 ? 1 : p->outer_split - p->outer_diamond;
}

APPLY(layered_octagon)
{
    real square = r_square(v.x * v.x) + r_square(v.y * v.y) + 2 * v.z * v.z;
    /* In the first two modes it is NaN below the plane. */
    real diamond = r_abs(v.x) + r_abs(v.y) + 2 * r_sqrt(r_max(v.z, p.below * v.z));
    bool inside = (p.mode < 5 ? square : diamond) <= R(0.5) * p.weight;
    real factor = inside ? p.inner_plain : p.outer_plain;
    factor += (inside ? p.inner_square : 1) / r_nonzero(square);
    real of_diamond = inside ? p.inner_diamond : p.outer_diamond;
    factor += of_diamond / r_nonzero(of_diamond > 0 ? diamond : 1);
    vec3 split = scaled(split_octants(v, xyz(p.x, p.y, p.z)), inside ? 1 : p.outer_split);
    return scaled(plus(scaled(v, factor), split), p.weight);
}
