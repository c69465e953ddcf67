/* The complex sine of a stretched point. By zephyrtronium. */
#include "variations/shared/complex.h"

VARIATION(csin, PARAM(stretch, 1.5) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(csin)
{
    return c_result(w, c_sin(scaled(v, p.stretch)), p.weight);
}
