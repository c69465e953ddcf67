/* Many threads add hits to one histogram, without atomics and without a copy each.
 *
 * The bins are dealt into stripes. A thread sorts its hits into a short queue for each stripe, and
 * appends a full queue to that stripe's backlog. Whoever fills a backlog adds all of it to the
 * bins, while the others go on with a fresh one. So the bins where hits crowd are fetched once for
 * many of them, and do not pass from core to core with every hit. */
#pragma once

#include "kernel/shadow_maps.h"

#include <pthread.h>
#include <stddef.h>

enum {
    /* Up to FEW_STRIPES threads get a stripe each, and hits are packed into those by vector moves.
     * More threads get MANY_STRIPES: sorting hit by hit costs about the same for any number. */
    FEW_STRIPES = 4,
    MANY_STRIPES = 64,
    /* Bins are dealt to the stripes in runs of 2^STRIPE_BITS. A run is long enough to share no
     * cache line with another stripe's, and short enough that a dense area falls into many stripes.
     */
    STRIPE_BITS = 8,
    QUEUE_LENGTH = 512, /* from which a queue is passed on */
    QUEUE_ROOM = 1048,  /* for one more step's hits; not a multiple of a cache's stride */
    MAX_BACKLOG = 1 << 17,
    FETCH_AHEAD = 256, /* hits; a backlog has this much readable room after its end */
};

/* The bin of a point that is not plotted. */
#define NOWHERE 0xffffffffu

typedef struct ALIGNED(8) {
    uint32_t bin, color_code;
} Hit;

typedef struct ALIGNED(64) {
    pthread_mutex_t backlog_lock, bins_lock;
    Hit *backlog;
    size_t length;
} Stripe;

typedef struct {
    Stripe stripes[MANY_STRIPES];
    uint32_t stripe_count; /* a power of two */
    Bin *bins;
    const HitTables *hit_tables;
    HitKind hit_kind;
    size_t capacity;    /* of each backlog */
    ShadowMaps shadows; /* a solid's, which needs no stripes: see loops/plot_solid.h */
} SharedHistogram;

typedef struct {
    SharedHistogram *histogram;
    Hit *spare_backlog; /* to leave in place of a full one */
    uint32_t lengths[MANY_STRIPES];
    Hit queues[MANY_STRIPES][QUEUE_ROOM];
} Plotter;

/* The higher bits are folded in so that a stripe's bins do not all fall into the same cache sets.
 */
static inline uint32_t stripe_of(uint32_t bin, uint32_t stripe_count)
{
    uint32_t run = bin >> STRIPE_BITS;
    return (run ^ (run / MANY_STRIPES)) & (stripe_count - 1);
}
