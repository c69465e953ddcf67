/* Turns circles about the origin into polygons with rounded corners. By zy0rg. */
#include "variations/shared/outline.h"
#include "variations/shared/smart_polygon.h"

VARIATION(smartshape, PARAM(power, 4) PARAM(roundstr, 0) PARAM(roundwidth, 1) PARAM(distortion, 1)
                      PARAM(compensation, 0) DERIVED(sides, side_angle, side_length, rounding, even)
                      IN_FILES(ALIASES("sshape"), PARAM_PREFIXES("sshape_")))

PREPARE(smartshape)
{
    p->sides = r_max(p->power, 2);
    p->side_angle = TAU / p->sides;
    p->side_length = polygon_side(p->side_angle);
    p->rounding = corner_rounding(p->roundstr, p->sides);
    /* Compensation spreads the points evenly along a side. */
    p->even = p->compensation > 0 && p->distortion >= 1 ? 1 : 0;
}

APPLY(smartshape)
{
    real from = place_on_side(angle_of(v), p.sides);
    real to = p.even > 0 ? r_atan(from * p.side_length) * p.sides * (1 / TAU) : from;
    real factor = p.weight *
                  rounded_side_distance(to, p.side_angle, p.rounding, p.roundwidth, p.distortion);
    vec3 moved = turned(v, (to - from) * p.side_angle);
    return planar(w, factor * moved.x, factor * moved.y);
}
