/* Keeps the inside of a polygon, or with a negative power the outside. Other points go to a band at
 * its edge or to the origin. By zy0rg. */
#include "variations/shared/smart_polygon.h"

VARIATION(cropn, PARAM(power, 5) PARAM(radius, 1) PARAM(scatterdist, 0) PARAM(zero, 0)
                 DERIVED(sides, side_angle, band, cropped_weight))

PREPARE(cropn)
{
    /* Fractorium reads `zero` the other way round. */
    bool fractorium = FOLLOWS(*p, FRACTORIUM);
    p->sides = r_max(r_abs(p->power), 2);
    p->side_angle = TAU / p->sides;
    p->band = fractorium ? p->scatterdist : p->scatterdist / 2;
    p->cropped_weight = p->zero == (fractorium ? R(0) : R(1)) ? 0 : p->weight;
}

APPLY(cropn)
{
    real radius = radius_of(v);
    real edge = p.radius * side_distance(place_on_side(angle_of(v), p.sides), p.side_angle);
    bool outside = radius > (FOLLOWS(p, FRACTORIUM) ? r_abs(edge) : edge);
    real to_band = p.cropped_weight * (edge + p.band * random01(w)) / r_nonzero(radius);
    real inner = p.power > 0 ? p.weight : to_band, outer = p.power > 0 ? to_band : p.weight;
    real factor = outside ? outer : inner;
    return planar(w, factor * v.x, factor * v.y);
}
