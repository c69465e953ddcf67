/* Line segments in the plane, and the graph that they form where their ends meet. */
#pragma once

#include "variations/resource.h"

#include <complex.h>
#include <math.h>

typedef double complex Spot;

/* Places that are nearer than this are one. */
#define SPOT_TOLERANCE 1e-7

static inline bool spots_meet(Spot a, Spot b)
{
    return fabs(creal(a - b)) < SPOT_TOLERANCE && fabs(cimag(a - b)) < SPOT_TOLERANCE;
}

/* C's CMPLX, which glibc does not define for clang. */
static inline Spot spot_xy(double x, double y)
{
    return __builtin_complex(x, y);
}

static inline Spot spot_at(double radius, double angle)
{
    return spot_xy(radius * cos(angle), radius * sin(angle));
}

static inline Spot spot_direction(Spot from, Spot to)
{
    return (to - from) / cabs(to - from);
}

/* Positive if b points to the left of a. */
static inline double spot_cross(Spot a, Spot b)
{
    return creal(a) * cimag(b) - cimag(a) * creal(b);
}

typedef struct {
    Spot from, to;
    int group; /* segments of one group are taken not to cross */
} Segment;

/* An end counts as part of a segment. Parallel ones never cross. */
bool segments_cross(Segment a, Segment b, Spot *crossing);

/* Segment i has the ends 2i, at `from`, and 2i + 1, so that `end ^ 1` is the other. */
typedef struct {
    int left, right; /* the next ends about the same place, counter-clockwise and clockwise */
    int degree;      /* how many meet there */
} End;

typedef struct {
    Table *table; /* gets the fault, for want of memory */
    Segment *segments;
    int count;
    End *ends; /* NULL until it is joined */
} Network;

void network_add(Network *network, Spot from, Spot to, int group);
void network_release(Network *network);

/* Cuts the segments where they cross. */
void network_cut(Network *network);

/* Sorts the segments from left to right and finds their `ends`. False after a fault. */
bool network_join(Network *network);

static inline Spot end_place(const Network *network, int end)
{
    const Segment *segment = &network->segments[end / 2];
    return end % 2 ? segment->to : segment->from;
}

static inline Spot end_direction(const Network *network, int end)
{
    return spot_direction(end_place(network, end), end_place(network, end ^ 1));
}

/* Going along an end's segment, the end by which the face on the left goes on. */
static inline int end_onward(const Network *network, int end)
{
    return network->ends[end ^ 1].right;
}
