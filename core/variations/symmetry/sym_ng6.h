/* A cell of the wallpaper with staggered mirrored pairs. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng6, PARAM(sepy, 0.1) PARAM(stepx, 1) PARAM(stepy, 1) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng6)
{
    vec3 copy = either_hand(w, c_number(v.x, v.y + p.sepy / 2));
    return c_result(w, either_place(w, copy, p.stepx, p.stepy), p.weight);
}
