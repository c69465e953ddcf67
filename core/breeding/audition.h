/* Frames and exposes a new flame, and says how good it looks. */
#pragma once

#include "flame/flame.h"

typedef enum {
    VIEW_NONE,     /* the flame's camera and brightness mean nothing yet */
    VIEW_PROPOSED, /* its camera is worth a try */
    VIEW_INHERITED /* both are a parent's, and change only where they fail the child */
} View;

/* Sets `merit` as a Proof has it, or to 0 for a flame that diverges or collapses. */
bool audition(cuflame_device *device, Flame *flame, View view, double *merit, cuflame_error *error);
