/* Whether single precision draws the picture that double does. */
#pragma once

#include "base/patience.h"
#include "flame/flame.h"

/* Replaces AUTO by SINGLE or DOUBLE. The choice follows from the flame alone, which must be valid:
 * not from the seed, the quality, the tone or the device. */
bool precision_settle(cuflame_precision *precision, const Flame *flame, Patience patience,
                      cuflame_error *error);
