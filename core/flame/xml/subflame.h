/* The inner flame of a subflame variation, which the genome keeps as a text. */
#pragma once

#include "flame/flame.h"

/* What JWildfire runs of it: a valid flame of the first layer, without a camera. The reader has
 * reported its warnings and unknown variations, so this passes over them. */
Flame *subflame_parse(const char *text, cuflame_error *error);
