/* Adds the point to the main variations' input, the more of it the deeper it lies. After a blur, in
 * the post stage, that gives depth of field. By zy0rg. */
#include "variations/shared/stages.h"

VARIATION(depth, PARAM(power, 1) TRAIT(READS_Z))

APPLY(depth)
{
    real share = v.z == 0 ? 0 : r_powr(r_abs(v.z), p.power);
    add_to_point(w, v, IN_JWILDFIRES_STAGE(p, w, STAGE_POST));
    return scaled(plus(w->input, scaled(v, share)), p.weight);
}
