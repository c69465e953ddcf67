/* Cuts out three grids of three-pointed shapes, which look like knotwork. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_celtic, PARAM(zoom, 5) CUT_ITEMS(0) TRAIT(2D))

KERNEL_FUNCTION real cut_celtic_disc(vec3 v, real x, real y, real radius)
{
    return smooth_step(0, R(0.02), radius - r_hypot(v.x - x, v.y - y));
}

/* A disc in each brick, less three bites. */
KERNEL_FUNCTION real cut_celtic_layer(vec3 v)
{
    vec3 place = place_in_brick(v);
    vec3 at = plane_point(r_abs(place.x - R(0.5775)), place.y * R(1 / 1.155) - R(0.5));
    real bites = cut_celtic_disc(at, R(0.5), R(0.288675), R(0.45)) +
                 cut_celtic_disc(at, 0, R(-0.57735), R(0.45));
    return cut_celtic_disc(at, 0, 0, R(0.38)) * (1 - bites);
}

APPLY(cut_celtic)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = plane_point(p.zoom * spot.at.x, p.zoom * R(1.155) * spot.at.y);
    real cover = cut_celtic_layer(at) + cut_celtic_layer(moved_by(at, R(-0.5), R(-0.288675))) +
                 cut_celtic_layer(moved_by(at, 1, R(-0.65)));
    return CUT_RESULT(p, spot, w, cover > 0);
}
