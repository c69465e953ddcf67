/* Infers the motif of a tile from those of its neighbours. */
#pragma once

#include "variations/figures/host/network.h"

enum { OUTLINE_MOST_CORNERS = 24 };

typedef struct {
    Spot corners[OUTLINE_MOST_CORNERS];
    int count;
} Outline;

/* Adds lines that go on from those of `around` which end on the outline, and join them in pairs.
 * Returns false if the pairs depend on where one begins, so that no motif is the right one. */
bool motif_inferred(Network *lines, const Outline *outline, const Network *around);
