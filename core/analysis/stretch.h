/* How a flame's xforms stretch, turn and share out the points of its attractor. */
#pragma once

#include "analysis/cloud.h"

enum { STRETCH_WALKERS = 128, STRETCH_STEPS = 1024 };

/* Fills in the Lyapunov exponent, and one of `xforms` for each xform and then for the final one.
 * The calculator must have room for a value from each step of each walker. */
void study_stretch(Calculator *calculator, const Flame *flame, cuflame_analysis *analysis,
                   cuflame_xform_analysis *xforms);
