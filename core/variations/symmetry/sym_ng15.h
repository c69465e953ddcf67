/* A cell of the wallpaper with thirds of a turn and three mirrors, one of them upright.
 * By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng15, PARAM(radius, 0) PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng15)
{
    vec3 motif = either_hand(w, off_centre(v, p.radius));
    vec3 copy = any_third_turn(w, c_number(motif.y, -motif.x));
    return c_result(w, either_place(w, copy, p.stepx, p.stepy), p.weight);
}
