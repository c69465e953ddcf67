/* Turns the inside of a closed curve by `angle`, stretching each ray so that it still fits.
 * By Michael Faber. */
#include "variations/shared/radial_curve.h"

VARIATION(w, PARAM(angle, 0) CURVE_PARAMS TRAIT(2D) IN_FILES(ALIASES("faber_w")))

APPLY(w)
{
    real radius = radius_of(v), from = angle_of(v);
    real to = from + p.angle - TAU * r_rint((from + p.angle) * (1 / TAU));
    real limit = CURVE_RADIUS(p, from);
    vec3 moved = radius <= limit ? polar(radius / limit * CURVE_RADIUS(p, to), to, 0) : v;
    return planar(w, p.weight * moved.x, p.weight * moved.y);
}
