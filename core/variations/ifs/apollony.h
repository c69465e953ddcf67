/* A step toward an Apollonian gasket. By Jesus Sosa, after Paul Bourke. */
#include "variations/shared/ifs.h"

VARIATION(apollony, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(apollony)
{
    return c_result(w, ifs_apollonian(w, v), p.weight);
}
