/* A blur onto a polygon's outline, which grows outside a sharp disc. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_ngon, PARAM(power, 5) ROUND_FOCUS)

APPLY(depth_ngon)
{
    return displaced(w, v, random_on_polygon(w, p.power), ROUND_DEFOCUS(p, v), p.weight);
}
