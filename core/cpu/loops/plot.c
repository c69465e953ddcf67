/* Hits go into a Plotter's queues, and from there into the histogram. */
#include "cpu/loops/lanes.h"

#include <string.h>

/* How many hits ahead a bin is fetched: most are not in any cache. */
enum { FETCH_AHEAD = 24 };

typedef uint64_t Sums __attribute__((vector_size(sizeof(Bin)), may_alias));

KERNEL_FUNCTION void add_hit(Bin *bins, const Tints *tints, Hit hit)
{
    const uint16_t *shade = tints->shades[hit.tint % SHADE_COUNT].channels;
    uint32_t level = tints->levels[hit.tint >> SHADE_BITS];
    if (level == LEVEL_OPAQUE)
        *(Sums *)&bins[hit.bin] +=
            (Sums){shade[0], shade[1], shade[2], shade[3]} * (LEVEL_OPAQUE >> 16);
    else
        *(Sums *)&bins[hit.bin] += (Sums){hit_amount(shade[0], level), hit_amount(shade[1], level),
                                          hit_amount(shade[2], level), hit_amount(shade[3], level)};
}

static void flush_stripe(Plotter *plotter, uint32_t stripe)
{
    size_t length = plotter->lengths[stripe];
    plotter->lengths[stripe] = 0;
    if (stripe == STRIPE_COUNT || length == 0)
        return;
    SharedHistogram *histogram = plotter->histogram;
    Bin *bins = histogram->bins;
    const Tints *tints = histogram->tints;
    Hit *hits = plotter->queues[stripe];
    memset(hits + length, 0, FETCH_AHEAD * sizeof *hits);
    pthread_mutex_lock(&histogram->locks[stripe]);
    for (size_t i = 0; i < length; i++) {
        __builtin_prefetch(&bins[hits[i + FETCH_AHEAD].bin], 1);
        add_hit(bins, tints, hits[i]);
    }
    pthread_mutex_unlock(&histogram->locks[stripe]);
}

void TARGETED(plot)(Plotter *plotter, const uint32_t *bins, const uint32_t *tints, size_t count)
{
    _Static_assert(sizeof plotter->queues[0] >= (QUEUE_LENGTH + FETCH_AHEAD) * sizeof(Hit),
                   "fetching ahead stays inside a queue");
    for (size_t i = 0; i < count; i++) {
        uint32_t stripe = stripe_of(bins[i]);
        uint32_t length = plotter->lengths[stripe]++;
        plotter->queues[stripe][length] = (Hit){bins[i], tints[i]};
        if (length + 1 == QUEUE_LENGTH)
            flush_stripe(plotter, stripe);
    }
}

void TARGETED(flush_plotter)(Plotter *plotter)
{
    for (uint32_t stripe = 0; stripe <= STRIPE_COUNT; stripe++)
        flush_stripe(plotter, stripe);
}
