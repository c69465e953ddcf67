/* One of JWildfire's motion curves: what a number is at each frame.
 *
 * The genome holds the number as it is at the flame's `frame`, and a track says how it changes from
 * there. So a still needs no track, and an edit or an option shifts the whole motion. */
#pragma once

#include "flame/jwildfire/envelope.h"

#include <stdbool.h>

enum { TRACK_OF_WEIGHT = -1 };

typedef struct {
    /* Of a flame, a layer or an xform, a row of its TrackTargets. Of a use, one of its parameters
     * or TRACK_OF_WEIGHT. Neighbours with one target add up: the later are the first one's
     * "parents". */
    int target;
    Interpolation interpolation;
    int count;
    double *numbers; /* the points' frames, and then their values */
} Track;

typedef struct {
    Track *items;
    int count;
} Tracks;

/* Appends one whose numbers are zero; NULL for want of memory. */
Track *tracks_add(Tracks *tracks, int target, int count);

/* Gives a struct that was copied tracks of its own. On failure it has only some. */
bool tracks_make_own(Tracks *tracks);
void tracks_release(Tracks *tracks);

/* Whether this is the first of those with its target. */
bool tracks_begin_at(const Tracks *tracks, int index);
/* The sum of those that begin at `index`. */
double tracks_value(const Tracks *tracks, int index, double frame);
