/* Keeps a box. Points outside go to a layer inside its faces, or with `zero` are hidden at the
 * origin. After Xyrus02's crop. */
#include "variations/shared/stages.h"

VARIATION(crop3D, PARAM(left, -1) PARAM(right, 1) PARAM(top, -1) PARAM(bottom, 1) PARAM(floor, -1)
                  PARAM(ceiling, 1) PARAM(scatter_area, 0) PARAM(zero, 0, WHOLE) DERIVED(layer)
                  TRAIT(HIDES) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(crop3D)
{
    p->layer = r_clamp(p->scatter_area, -1, 1) / 2;
}

/* `layer` is a share of the way between the faces. */
KERNEL_FUNCTION real crop3D_confine(Walker *w, real x, real face, real other_face, real layer)
{
    real low = r_min(face, other_face), high = r_max(face, other_face);
    real inset = (high - low) * layer * random01(w);
    return x < low ? low + inset : x > high ? high - inset : x;
}

APPLY(crop3D)
{
    real x = crop3D_confine(w, v.x, p.left, p.right, p.layer);
    real y = crop3D_confine(w, v.y, p.top, p.bottom, p.layer);
    real z = crop3D_confine(w, v.z, p.floor, p.ceiling, p.layer);
    bool dropped = (((x == v.x) & (y == v.y) & (z == v.z)) ? 0 : p.zero) > 0;
    hide(w, dropped);
    discard_main_sum(w);
    return scaled(xyz(x, y, z), dropped ? 0 : p.weight);
}
