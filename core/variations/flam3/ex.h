/* Handkerchief with its folds cubed and set on the diagonals. */
#include "variations/shared/apophysis.h"
#include "variations/shared/guards.h"

VARIATION(ex, TRAIT(COMMON) TRAIT(2D) IN_FILES(DIFFERS_AS_PLUGIN))

APPLY(ex)
{
    v = PLUGIN_INPUT(p, v);
    real per_r = per_radius(v), r = norm2(v) * per_r;
    real c = per_r * r_cos(r), s = per_r * r_sin(r);
    real a = c * v.x + s * v.y, b = c * v.y + s * v.x;
    real rising = a * a * a, falling = b * b * b;
    return planar(w, p.weight * r * (rising + falling), p.weight * r * (rising - falling));
}
