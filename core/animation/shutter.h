/* flam3's temporal filters: when the shutter is open, and how wide. */
#pragma once

#include "flame/flame.h"

typedef struct {
    double offset; /* frames from the frame's own time */
    double weight;
} ShutterSample;

/* One of `count` glimpses in order of time. They are flam3's own temporal samples if there are as
 * many, and else the middles of equal runs of those. */
ShutterSample shutter_sample(const Keyframe *key, int index, int count);

/* A time within a frame. */
typedef struct {
    double frame, offset;
} Instant;

/* Its time, for a movement that has ends. The frames at the ends show the very ends, sharply, and
 * the blur grows over the frames next to them. */
double instant_within(Instant instant, double start, double end);
