/* JWildfire's post_crop_x: hides what lies outside an X with round ends, and sends it to the
 * origin. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(x_crop, PARAM(radius, 0.1) PARAM(width, 0.5) CROP_ITEMS(0)
                  IN_FILES(JWILDFIRE_NAMES("post_crop_x")))

APPLY(x_crop)
{
    return CROP_RESULT(p, v, w, saltire_distance(v, saturated(p.width)) > p.radius);
}
