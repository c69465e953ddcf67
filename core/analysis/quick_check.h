/* A quick check of a flame on the calling thread: a small cloud, and what becomes of its orbits. */
#pragma once

#include "analysis/bounds.h"

typedef struct {
    DeviceStats stats;
    Cloud cloud;
    /* What no camera could mend, as a clause such as "the flame diverges". NULL if there is an
     * attractor, and then the cloud has points. */
    const char *fault;
    cuflame_blank_reason reason;
} QuickCheck;

/* On failure it is still fit for quick_check_close, which returns whether all went well. */
bool quick_check_open(QuickCheck *check, const Flame *flame, cuflame_error *error);
bool quick_check_close(QuickCheck *check);
