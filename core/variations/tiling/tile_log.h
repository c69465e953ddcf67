/* Repeats the plane along x, in whole steps that grow rarer with distance. By zy0rg. */
#include "variations/shared/scatter.h"

VARIATION(tile_log, PARAM(spread, 1))

APPLY(tile_log)
{
    real steps = r_round(random_exponential(w, p.spread));
    real z = FOLLOWS(p, JWILDFIRE) ? p.weight * v.z : w->resting_z;
    return xyz(p.weight * (v.x + steps), p.weight * v.y, z);
}
