/* A cell of the wallpaper with all the symmetries of a hexagon. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng17, PARAM(radius, 0) PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng17)
{
    vec3 motif = either_hand(w, off_centre(v, p.radius));
    vec3 copy = any_sixth_turn(w, motif);
    return c_result(w, either_place(w, copy, p.stepx, p.stepy), p.weight);
}
