/* A cell of the wallpaper with quarter turns, and their mirror images a step away.
 * By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng11, PARAM(space, 0) PARAM(spacex, 0) PARAM(spacey, 0) PARAM(stepx, 1.5)
                    PARAM(stepy, 1.5) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng11)
{
    vec3 motif = c_number(v.x + p.space, v.y + p.space);
    SquareCopy copy = any_square_copy(w, motif, p.spacex, p.spacey);
    vec3 step = scaled(c_number(p.stepx, p.stepy), copy.hand / 2);
    return c_result(w, plus(copy.at, step), p.weight);
}
