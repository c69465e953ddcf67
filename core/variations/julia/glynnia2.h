/* glynnia that parts the plane at the x axis. By guagapunyaimel. */
#include "variations/shared/glynn.h"

VARIATION(glynnia2)

APPLY(glynnia2)
{
    return c_result(w, glynn_root(w, v, v.y > 0), p.weight);
}
