/* Multiplies the angle by p1, and raises the radius to the power p2. It replaces the variations
 * before it. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(c_symmetry, PARAM(p1, 3) PARAM(p2, 3) TRAIT(OF_JWILDFIRE))

APPLY(c_symmetry)
{
    real old_z = point_so_far(w, v).z;
    discard_main_sum(w);
    real z = p.formulas == (int)FORMULAS_JWILDFIRE ? old_z : p.weight * w->input.z;
    return polar(p.weight * r_powr(norm2(v), R(0.5) * p.p2), p.p1 * angle_of(v), z);
}
