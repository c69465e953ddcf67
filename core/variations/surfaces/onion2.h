/* sphere_nja, drawn out into a point above the latitude `meeting_pt`. By Nicolaus Anderson. */
#include "variations/shared/lathe.h"

VARIATION(onion2, PARAM(meeting_pt, 0.5) PARAM(circle_a, 1) PARAM(circle_b, 1) PARAM(shift_x, 0)
                  PARAM(shift_y, 0) PARAM(shift_z, 0) PARAM(top_crop, 0) PARAM(stretch, 1)
                  DERIVED(seam_radius, seam_height, slope, top) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(onion2)
{
    bool is_flat = p->meeting_pt == 0;
    p->stretch = p->stretch > 0 ? p->stretch : 1;
    p->seam_radius = r_cos(p->meeting_pt);
    p->seam_height = is_flat ? p->top_crop : r_sin(p->meeting_pt);
    p->slope = is_flat ? 0 : 1 / r_tan(p->meeting_pt);
    p->top = p->top_crop > 0 ? p->top_crop : R(1e38);
}

APPLY(onion2)
{
    vec3 centre = xyz(p.shift_x, p.shift_y, p.shift_z), offset = minus(v, centre);
    real latitude = lathe_latitude(offset, p.stretch);
    real radius = r_cos(latitude), height = r_sin(latitude);
    if (latitude > p.meeting_pt) {
        height = p.seam_height + p.slope * (r_exp(p.seam_radius - radius) - 1);
        radius = height > p.top ? 0 : radius;
        height = r_min(height, p.top);
    }
    return plus(centre,
                lathed(offset, p.weight * p.circle_a * radius, p.weight * p.circle_b * height));
}
