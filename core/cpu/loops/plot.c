/* Hits go into a Plotter's queues, from there into the backlogs, and then into the bins. */
#include "cpu/loops/lanes.h"

#include <string.h>

typedef uint64_t Sums __attribute__((vector_size(sizeof(Bin)), may_alias));

KERNEL_FUNCTION void add_hit(Bin *bins, const HitTables *hit_tables, Hit hit)
{
    const uint16_t *entry = hit_tables->entries[hit.color_code % ENTRY_COUNT].channels;
    HitWeight weight = hit_tables->weights[hit.color_code >> ENTRY_BITS];
    if (weight.factor == WEIGHT_OPAQUE)
        *(Sums *)&bins[hit.bin] +=
            (Sums){entry[0], entry[1], entry[2], entry[3]} * (WEIGHT_OPAQUE >> 16);
    else
        *(Sums *)&bins[hit.bin] +=
            (Sums){hit_amount(entry[0], weight), hit_amount(entry[1], weight),
                   hit_amount(entry[2], weight), hit_amount(entry[3], weight)};
}

void TARGETED(add_hits)(SharedHistogram *histogram, uint32_t stripe, const Hit *hits, size_t count)
{
    Bin *bins = histogram->bins;
    const HitTables *hit_tables = histogram->hit_tables;
    pthread_mutex_lock(&histogram->stripes[stripe].bins_lock);
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&bins[hits[i + FETCH_AHEAD].bin], 1);
        add_hit(bins, hit_tables, hits[i]);
    }
    pthread_mutex_unlock(&histogram->stripes[stripe].bins_lock);
}

static void pass_on_queue(Plotter *plotter, uint32_t index)
{
    size_t count = plotter->lengths[index];
    plotter->lengths[index] = 0;
    if (index == STRIPE_COUNT || count == 0)
        return;
    SharedHistogram *histogram = plotter->histogram;
    Stripe *stripe = &histogram->stripes[index];
    pthread_mutex_lock(&stripe->backlog_lock);
    Hit *backlog = stripe->backlog;
    memcpy(backlog + stripe->length, plotter->queues[index], count * sizeof(Hit));
    size_t length = stripe->length += count;
    bool full = length + QUEUE_LENGTH > histogram->capacity;
    if (full) {
        stripe->backlog = plotter->spare_backlog;
        stripe->length = 0;
        plotter->spare_backlog = backlog;
    }
    pthread_mutex_unlock(&stripe->backlog_lock);
    if (full)
        TARGETED(add_hits)(histogram, index, backlog, length);
}

void TARGETED(plot)(Plotter *plotter, const uint32_t *bins, const uint32_t *color_codes,
                    size_t count)
{
    uint32_t stripes[LANE_CAPACITY];
    FOR_LANES (i, 0, count)
        stripes[i] = stripe_of(bins[i]);
    for (size_t i = 0; i < count; i++) {
        uint32_t stripe = stripes[i]; /* NOLINT(clang-analyzer-core.uninitialized.Assign) */
        uint32_t length = plotter->lengths[stripe]++;
        plotter->queues[stripe][length] = (Hit){bins[i], color_codes[i]};
        if (length + 1 == QUEUE_LENGTH)
            pass_on_queue(plotter, stripe);
    }
}

void TARGETED(empty_queues)(Plotter *plotter)
{
    for (uint32_t stripe = 0; stripe <= STRIPE_COUNT; stripe++)
        pass_on_queue(plotter, stripe);
}
