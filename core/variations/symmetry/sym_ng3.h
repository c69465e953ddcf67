/* A cell of the wallpaper with half turns. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng3, PARAM(sepx, 0.5) PARAM(sepy, 0) PARAM(step, 2) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng3)
{
    vec3 motif = c_number(v.x - p.sepx - p.step / 2, v.y - p.sepy - p.step / 2);
    return c_result(w, motif, p.weight * either_sign(w));
}
