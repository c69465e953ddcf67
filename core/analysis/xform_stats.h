/* How a flame's xforms stretch, turn and share out the points of its attractor. */
#pragma once

#include "analysis/cloud.h"

enum { XFORM_STATS_WALKERS = 128, XFORM_STATS_STEPS = 1024 };

/* Fills in the Lyapunov exponent, and one of `xforms` for each xform and then for the final one.
 * `stats` must have room for a value from each step of each walker. */
void measure_xforms(DeviceStats *stats, const Flame *flame, cuflame_analysis *analysis,
                    cuflame_xform_analysis *xforms);
