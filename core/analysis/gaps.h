/* The distances between the images of a flame's xforms. */
#pragma once

#include "analysis/cloud.h"

enum { GAP_XFORMS = 128, MAX_GAPS = GAP_XFORMS * (GAP_XFORMS - 1) / 2, GAP_POINTS = 1 << 14 };

/* Lists the gaps between the most used of `xforms` and returns how many there are. `stats` must
 * have room for GAP_POINTS values. */
int study_gaps(DeviceStats *stats, const Flame *flame, const cuflame_xform_analysis *xforms,
               cuflame_gap *gaps);
