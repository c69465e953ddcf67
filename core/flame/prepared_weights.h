/* Some of JWildfire's variations work their weight into other numbers before the iteration. A
 * weighting field reaches those only if it bears on a parameter too, which has them renewed. */
#pragma once

#include "flame/flame.h"

typedef enum { WEIGHT_FOLLOWS, WEIGHT_FOLLOWS_IN_PART, WEIGHT_STAYS } WeightResponse;

WeightResponse weight_response(const Weighting *weighting, const VariationUse *use);

/* On a parameter of this use, or on its weight for TARGET_IS_WEIGHT. */
double target_intensity(const Weighting *weighting, const VariationUse *use, int param);
