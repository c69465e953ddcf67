/* A cell of the wallpaper with mirrors both ways, in staggered rows. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng8, PARAM(sepx, 0) PARAM(sepy, 0) PARAM(skewx, 0) PARAM(skewy, 0) TRAIT(2D)
                   TRAIT(OF_JWILDFIRE))

APPLY(sym_ng8)
{
    real across = either_sign(w);
    real up = either_sign(w);
    vec3 copy = c_number(across * (v.x - 1 - p.sepx / 2), up * (v.y + p.sepy / 2));
    return c_result(w, either_place(w, copy, p.skewx, p.skewy), p.weight);
}
