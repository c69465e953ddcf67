/* A cell of the wallpaper with quarter turns. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng10, PARAM(space, 0) PARAM(spacex, 0) PARAM(spacey, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng10)
{
    vec3 motif = c_number(v.x + p.space, v.y + p.space);
    bool turns = random_bit(w);
    vec3 copy = c_number((turns ? -motif.y : motif.x) + p.spacex / 2,
                         (turns ? motif.x : motif.y) + p.spacey / 2);
    return c_result(w, copy, p.weight * either_sign(w));
}
