/* A step toward a tree of continued fractions. By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/ifs.h"

VARIATION(invtree_js, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(invtree_js)
{
    real map = ifs_one_of_three(w);
    real x = (map == 1 ? 1 : v.x) / (map == 0 ? 2 : r_nonzero(v.x + 1));
    real y = (map == 2 ? 1 : v.y) / (map == 0 ? 2 : r_nonzero(v.y + 1));
    return planar(w, p.weight * x, p.weight * y);
}
