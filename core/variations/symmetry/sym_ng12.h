/* A cell of the wallpaper with all the symmetries of a square. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng12, PARAM(space, 0) PARAM(spacex, 0) PARAM(spacey, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng12)
{
    vec3 motif = c_number(v.x + p.space, v.y + p.space);
    return c_result(w, any_square_copy(w, motif, p.spacex, p.spacey).at, p.weight);
}
