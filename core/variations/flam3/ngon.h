/* Inversion in a polygon, with corners pulled out and a power of the radius. By Joel Faber. */
#include "variations/shared/guards.h"

VARIATION(ngon, PARAM(sides, 5, WHOLE, IN_APOPHYSIS(4), ROUNDED_BY_APOPHYSIS, REAL_IN_JWILDFIRE)
                PARAM(power, 3, IN_APOPHYSIS(2)) PARAM(circle, 1) PARAM(corners, 2, IN_APOPHYSIS(1))
                DERIVED(per_sector, sector, start, exponent, padding, round_part, sharp_part)
                TRAIT(BLENDS_WITH_HALF_TURN) TRAIT(COMMON) TRAIT(2D))

PREPARE(ngon)
{
    real sides = p->sides == 0 && !FOLLOWS(*p, FLAM3) ? 1 : p->sides;
    p->per_sector = sides / TAU;
    p->sector = TAU / sides;
    /* A negative count measures from the side after the nearest. */
    p->start = sides < 0 ? -p->sector : 0;
    p->exponent = p->power / 2;
    p->padding = PADDING(*p);
    p->round_part = p->weight * (p->circle - p->corners);
    p->sharp_part = p->weight * p->corners;
}

APPLY(ngon)
{
    real sectors = angle_of(v) * p.per_sector;
    real slant = r_cos(p.start + p.sector * r_abs(sectors - r_rint(sectors)));
    real scale = (p.sharp_part + p.round_part * slant) /
                 (slant * (r_powr(norm2(v), p.exponent) + p.padding));
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
