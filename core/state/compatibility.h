/* Whether two flames fill the same histogram. */
#pragma once

#include "flame/flame.h"

/* They may differ in name, credits, curves, motions and the fields marked SAME_HISTOGRAM.
 * `*difference` becomes NULL, or the name of something else that differs. Fails for want of memory.
 */
bool flames_compare(const Flame *a, const Flame *b, const char **difference, cuflame_error *error);
