/* An animation as a row of segments, and the flame at each instant of it. */
#pragma once

#include "aim/logbook.h"
#include "animation/flight.h"
#include "animation/segment.h"
#include "animation/sweep.h"

/* Frames are numbered in ints, and so is the distance between any two. */
static const double TIMELINE_LIMIT = 1e9;

struct cuflame_animation {
    cuflame_animation_kind kind; /* MORPH for a flight */
    Flight *flight;              /* or NULL */
    Sweeps sweeps;
    Logbook *logbook; /* the one part that changes */
    double start, end;
    int segment_count;
    int key_count;
    Flame *keys[];
};

/* Sets the times of an animation that has its keys. `frames` is as for cuflame_animation_new. */
void timeline_lay_out(cuflame_animation *animation, int frames);

/* The time of the last frame, or of the one after a lone frame. */
double timeline_last_frame(const cuflame_animation *animation);

/* The index of the segment that covers an instant. The first and the last cover all that is
 * outside. */
int timeline_find(const cuflame_animation *animation, Instant instant);

/* That segment, whose keys have what the sweeps give them at the instant. It must be released even
 * if this fails. */
bool timeline_segment(const cuflame_animation *animation, Instant instant, Segment *segment,
                      cuflame_error *error);

/* The flame at an instant within the segment, as segment_flame gives it. */
Flame *timeline_flame(const cuflame_animation *animation, const Segment *segment, Instant instant,
                      bool with_colors);

/* Whether a frame is the first or the last of a flight, which stands still there. */
bool timeline_rests(const cuflame_animation *animation, double frame);

/* How far a frame's exposure is the meter's and not its flame's, from 0 to 1. */
double timeline_metered_share(const cuflame_animation *animation, double time);
