/* A quick look at a flame on the calling thread: a small cloud, and what becomes of its orbits. */
#pragma once

#include "analysis/bounds.h"

typedef struct {
    Calculator calculator;
    Cloud cloud;
    /* What no camera could mend, as a clause such as "the flame diverges". NULL if there is an
     * attractor, and then the cloud has points. */
    const char *fault;
    cuflame_blank_reason reason;
} Glance;

/* On failure it is still fit for glance_close, which returns whether all went well. */
bool glance_open(Glance *glance, const Flame *flame, cuflame_error *error);
bool glance_close(Glance *glance);
