/* Removes the bright dot at one place, or with widths the planes through it. A point there is
 * hidden, or replaced by the last one that was not, or both. By Whittaker Courtney. */
#include "variations/shared/stencil.h"

VARIATION(point_crop, PARAM(x_offset, 0) PARAM(y_offset, 0) PARAM(z_offset, 0)
                      TRUNCATED_PARAM(point_hide_enable, 1) TRUNCATED_PARAM(point_crop_enable, 1)
                      PARAM(x_width, 0) PARAM(y_width, 0) PARAM(z_width, 0) DERIVED(total_width)
                      MEMORY(4) TRAIT(COLORS) TRAIT(HIDES) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(point_crop)
{
    p->total_width = p->x_width + p->y_width + p->z_width;
}

/* The last value that was not replaced. */
KERNEL_FUNCTION real point_crop_kept(Walker *w, uint32_t cell, real value, bool replaced)
{
    real last = recall(w, cell), kept = replaced ? last : value;
    remember(w, cell, kept);
    return kept;
}

APPLY(point_crop)
{
    vec3 away = each_abs(minus(v, xyz(p.x_offset, p.y_offset, p.z_offset)));
    real off_planes = r_min(r_min(away.x - p.x_width, away.y - p.y_width),
                            v.z == 0 ? 1 : away.z - p.z_width);
    bool caught = (p.total_width == 0 ? away.x + away.y + away.z : off_planes) <= 0;
    bool replaced = (caught ? p.point_crop_enable : 0) > 0;
    if (p.point_hide_enable > 0)
        hide(w, caught);
    real added_z = !caught && w->stage == STAGE_POST ? PRESERVED_Z(p, w->input.z) : 0;
    w->color = point_crop_kept(w, 3, w->color, replaced);
    return xyz(point_crop_kept(w, 0, v.x, replaced), point_crop_kept(w, 1, v.y, replaced),
               point_crop_kept(w, 2, v.z, replaced) + added_z);
}
