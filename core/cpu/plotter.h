/* Many threads add hits to one histogram, without atomics and without a copy each.
 *
 * The bins are dealt into stripes. A thread sorts its hits into a short queue for each stripe, and
 * appends a full queue to that stripe's backlog. Whoever fills a backlog adds all of it to the
 * bins. That is several hits for each bin of the stripe, so the bins are fetched once, into one
 * core's cache, and do not pass from core to core with every hit. */
#pragma once

#include "kernel/histogram.h"

#include <pthread.h>
#include <stddef.h>

enum {
    STRIPE_COUNT = 64,
    /* Bins are dealt to the stripes in runs of 2^STRIPE_BITS. A run is long enough to share no
     * cache line with another stripe's, and short enough that a dense area falls into many stripes.
     */
    STRIPE_BITS = 8,
    QUEUE_LENGTH = 512,
    MAX_BACKLOG = 1 << 17,
    FETCH_AHEAD = 24, /* hits; a backlog has this much readable room after its end */
};

/* The bin of a point that is not plotted. */
#define NOWHERE 0xffffffffu

typedef struct {
    uint32_t bin, color_code;
} Hit;

typedef struct ALIGNED(64) {
    pthread_mutex_t backlog_lock, bins_lock;
    Hit *backlog;
    size_t length;
} Stripe;

typedef struct {
    Stripe stripes[STRIPE_COUNT];
    Bin *bins;
    const HitTables *hit_tables;
    size_t capacity; /* of each backlog */
} SharedHistogram;

/* The extra queue takes the points that go NOWHERE, which saves a branch. The padding keeps the
 * ends of the queues out of each other's cache sets. */
typedef struct {
    SharedHistogram *histogram;
    Hit *spare_backlog; /* to leave in place of a full one */
    uint32_t lengths[STRIPE_COUNT + 1];
    Hit queues[STRIPE_COUNT + 1][QUEUE_LENGTH + 8];
} Plotter;

/* The higher bits are folded in so that a stripe's bins do not all fall into the same cache sets.
 */
static inline uint32_t stripe_of(uint32_t bin)
{
    uint32_t run = bin >> STRIPE_BITS;
    return bin == NOWHERE ? STRIPE_COUNT : (run ^ (run / STRIPE_COUNT)) % STRIPE_COUNT;
}
