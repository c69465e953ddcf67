/* Many threads add hits to one histogram. Each sorts its hits into a short queue for each stripe
 * of the bins, and empties a full queue under that stripe's lock. So a thread costs a fixed
 * megabyte whatever the picture's size, and no addition needs an atomic instruction. */
#pragma once

#include "kernel/histogram.h"

#include <pthread.h>
#include <stddef.h>

/* Stripes take turns, so that the dense part of a picture is spread over all the locks. */
enum { STRIPE_COUNT = 64, STRIPE_BITS = 12, QUEUE_LENGTH = 2048 };

/* The bin of a point that is not plotted. */
#define NOWHERE 0xffffffffu

typedef struct {
    uint32_t bin, tint;
} Hit;

typedef struct {
    Bin *bins;
    const Tints *tints;
    pthread_mutex_t locks[STRIPE_COUNT];
} SharedHistogram;

/* The extra queue takes the points that go NOWHERE, which saves a branch. The padding keeps the
 * ends of the queues out of each other's cache sets. */
typedef struct {
    SharedHistogram *histogram;
    uint32_t lengths[STRIPE_COUNT + 1];
    Hit queues[STRIPE_COUNT + 1][QUEUE_LENGTH + 24];
} Plotter;

static inline uint32_t stripe_of(uint32_t bin)
{
    return bin == NOWHERE ? STRIPE_COUNT : (bin >> STRIPE_BITS) % STRIPE_COUNT;
}
