/* An animation as a row of segments. */
#pragma once

#include "animation/segment.h"
#include "cuflame.h"

/* The time itself, or the nearest one within the animation. */
double timeline_clamp(const cuflame_animation *animation, double time);

/* The index of the segment that covers a time. The first and the last cover all that is outside. */
int timeline_find(const cuflame_animation *animation, double time);

/* Fails only for want of memory. The segment must be released even then. */
bool timeline_segment(const cuflame_animation *animation, int index, Segment *segment);
