/* Frames a new flame, sets its brightness, and says how good it looks. */
#pragma once

#include "flame/flame.h"

typedef enum {
    VIEW_NONE,      /* the flame's camera and brightness mean nothing yet */
    VIEW_UPRIGHT,   /* only which way is up does */
    VIEW_PROPOSED,  /* its camera is worth a try */
    VIEW_COMPOSED,  /* its camera stays */
    VIEW_INHERITED, /* both are a parent's, and change only where they fail the child */
    VIEW_KEPT       /* both stay */
} ViewOrigin;

/* Sets `merit` as a PreviewScore has it, or to 0 for a flame that diverges or collapses. */
bool evaluate(cuflame_device *device, Flame *flame, ViewOrigin origin, double *merit,
              cuflame_error *error);
