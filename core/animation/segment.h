/* A stretch of an animation over which the flame keeps one structure. */
#pragma once

#include "animation/leg.h"
#include "animation/mix.h"
#include "flame/flame.h"

typedef struct {
    Flame *keys[MIX_MAX_KEYS]; /* its own, aligned copies; those past the count repeat the first */
    int key_count;             /* 1, 2, or 4 with the outer two shaping a spline */
    double start, end;         /* frames */
    /* Its xforms make one turn and follow their motions, and it eases from key to key. */
    bool spins;
    const Leg *leg; /* NULL, or the flight's way between the keys, which sets the pace */
} Segment;

/* Functions that return a pointer or a bool fail only for want of memory. */

/* Copies and aligns the keys of a segment whose other fields are set. It must be released even if
 * this fails. */
bool segment_take_keys(Segment *segment, Flame *const *keys);
void segment_release(Segment *segment);

/* Its two halves, for changing the copies in between. Only aligned keys can be blended. */
bool segment_copy_keys(Segment *segment, Flame *const *keys);
bool segment_align(Segment *segment);

/* 0 at its start, and 1 at its end. */
double segment_progress(const Segment *segment, double time);

/* The flame at a time, which may lie a little outside. Its palette and its tone curves are left
 * out unless `with_colors`. */
Flame *segment_flame(const Segment *segment, double time, bool with_colors);

/* Whether the same points land on the same pixels, in the same colours, all through. */
bool segment_is_still(const Segment *segment);
