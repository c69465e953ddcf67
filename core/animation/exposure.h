/* The moments that one frame sees while its shutter is open. */
#pragma once

#include "cuflame.h"
#include "render/render.h"

/* More than these add time on the host and little that shows: they lie within a pixel of each
 * other unless a point moves by more than as many pixels in one frame. */
enum { EXPOSURE_MAX_MOMENTS = 256 };

typedef struct {
    Flame *look;                          /* gives the size, the sampling and the tone */
    Moment moments[EXPOSURE_MAX_MOMENTS]; /* of one structure; owned, as the look is */
    int count;                            /* 0 if nothing moves, and the look is all there is */
} Exposure;

/* It must be released even if this fails. */
bool exposure_make(Exposure *exposure, const cuflame_animation *animation, double time,
                   cuflame_error *error);
void exposure_release(Exposure *exposure);
