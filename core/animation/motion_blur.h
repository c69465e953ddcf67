/* The moments that one frame sees while its shutter is open. */
#pragma once

#include "cuflame.h"
#include "program/moment.h"

/* More than these add time on the host and little that shows: they lie within a pixel of each
 * other unless a point moves by more than as many pixels in one frame. */
enum { MOTION_BLUR_MAX_MOMENTS = 256 };

typedef struct {
    Flame *flame;                            /* gives the size, the sampling and the tone */
    Moment moments[MOTION_BLUR_MAX_MOMENTS]; /* of one structure; owned, as `flame` is */
    int count;                               /* 0 if nothing moves, and `flame` is all there is */
} MotionBlur;

/* It must be released even if this fails. */
bool motion_blur_make(MotionBlur *blur, const cuflame_animation *animation, double time,
                      cuflame_error *error);
void motion_blur_release(MotionBlur *blur);

/* A flame of many parts gets fewer moments. */
int motion_blur_most_moments(const Flame *flame);
