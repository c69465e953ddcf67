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
