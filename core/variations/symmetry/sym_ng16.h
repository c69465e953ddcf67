/* A cell of the wallpaper with sixths of a turn. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng16, PARAM(radius, 0) PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng16)
{
    vec3 copy = any_sixth_turn(w, off_centre(v, p.radius));
    return c_result(w, either_place(w, copy, p.stepx, p.stepy), p.weight);
}
