/* Shrinks the plane, and doubles it again within a disc and four triangles round that. The disc is
 * also blended with its polar coordinates. Elsewhere the result replaces the variations before it.
 * By Xyrus02. */
#include "variations/shared/stages.h"

VARIATION(octapol, PARAM(polarweight, 0) PARAM(radius, 1, ALIAS("octapol_r")) PARAM(s, 0.5)
                   PARAM(t, 0.5) DERIVED(disc2, corner, per_width, per_height))

PREPARE(octapol)
{
    p->disc2 = r_square(p->s * p->radius) / 2;
    p->corner = r_abs(p->s) / 2;
    p->per_width = 1 / (r_abs(p->t) - p->corner);
    p->per_height = 1 / r_abs(p->t);
}

APPLY(octapol)
{
    vec3 point = scaled(v, R(0.15));
    real across = (r_abs(point.x) - p.corner) * p.per_width,
         up = (r_abs(point.y) - p.corner) * p.per_height;
    bool in_disc = norm2(point) < p.disc2;
    real doubled = in_disc || (r_min(across, up) > 0 && across + up < 1) ? 1 : 0;
    real blend = in_disc ? p.polarweight * r_log(norm2(point) / p.disc2) : 0;
    discard_planar_sum(w, doubled == 0);
    return scaled(xyz(point.x + doubled * r_lerp(point.x, angle_of(point), blend),
                      point.y + doubled * r_lerp(point.y, radius_of(point), blend), v.z),
                  p.weight);
}
