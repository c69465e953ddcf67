/* Strips of tiles, which thin out along their length and fold what lies beside them. */
#pragma once

#include "variations/shared/complex.h"
#include "variations/shared/scatter.h"

/* Along the strip in x, and across it in y. The strip reaches `edge` to either side. */
KERNEL_FUNCTION vec3 tiled_strip(Walker *w, real along, real across, real length, real tile,
                                 real edge, real period, real height)
{
    real folded = r_sign(across) * (r_fmod(r_abs(across) + edge, period * edge) - edge);
    return c_number(tile * (along + r_round(random_exponential(w, length))),
                    height * (r_abs(across) > edge ? folded : across));
}
