/* Hits go into a Plotter's queues, from there into the backlogs, and then into the bins. */
#include "cpu/loops/lanes.h"
#include "cpu/loops/shuffles.h"
#include "kernel/scaled_hit.h"

#include <string.h>

STATIC_ASSERT(QUEUE_LENGTH + LANE_CAPACITY <= QUEUE_ROOM, "a queue takes any step's hits");

#if HAS_SHUFFLES
/* Compilers find neither the widening load nor the narrow multiplication. */
KERNEL_FUNCTION __m256i channels_of(const PaletteEntry *entry)
{
    return _mm256_cvtepu16_epi64(_mm_loadu_si64(entry));
}

KERNEL_FUNCTION void add_opaque(Bin *bin, const PaletteEntry *entry)
{
    *(__m256i *)bin += channels_of(entry) * (WEIGHT_OPAQUE >> 16);
}

/* hit_amount, for all channels at once. */
KERNEL_FUNCTION void add_weighted(Bin *bin, const PaletteEntry *entry, HitWeight weight)
{
    __m256i factor = _mm256_set1_epi32((int)weight.factor);
    __m256i products = _mm256_mul_epu32(channels_of(entry) << 16, factor);
    *(__m256i *)bin += _mm256_srli_epi64(products + weight.rounding, 32);
}
#else
KERNEL_FUNCTION void add_opaque(Bin *bin, const PaletteEntry *entry)
{
    for (int channel = 0; channel < 4; channel++)
        bin->sums[channel] += (uint64_t)entry->channels[channel] * (WEIGHT_OPAQUE >> 16);
}

KERNEL_FUNCTION void add_weighted(Bin *bin, const PaletteEntry *entry, HitWeight weight)
{
    for (int channel = 0; channel < 4; channel++)
        bin->sums[channel] += hit_amount(entry->channels[channel], weight);
}
#endif

KERNEL_FUNCTION void add_painted(Bin *bin, uint32_t color_code, uint32_t paint_step)
{
    for (uint32_t channel = 0; channel < 4; channel++)
        bin->sums[channel] += painted_amount(color_code, channel, paint_step);
}

KERNEL_FUNCTION void add_scaled(Bin *bin, const HitTables *tables, Hit hit)
{
    for (uint32_t channel = 0; channel < 4; channel++)
        bin->sums[channel] += scaled_amount(tables, hit.color_code, channel);
}

KERNEL_FUNCTION void add_each_hit(const SharedHistogram *histogram, const Hit *hits, size_t count,
                                  HitKind kind)
{
    Bin *bins = histogram->bins;
    const HitTables *tables = histogram->hit_tables;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&bins[hits[i + FETCH_AHEAD].bin], 1);
        Hit hit = hits[i];
        if (kind == HITS_OPAQUE)
            add_opaque(&bins[hit.bin], &tables->entries[hit.color_code]);
        else if (kind == HITS_PAINTED)
            add_painted(&bins[hit.bin], hit.color_code, tables->paint_step);
        else if (kind == HITS_SCALED)
            add_scaled(&bins[hit.bin], tables, hit);
        else
            add_weighted(&bins[hit.bin], &tables->entries[hit.color_code % ENTRY_COUNT],
                         tables->weights[hit.color_code >> ENTRY_BITS]);
    }
}

void TARGETED(add_hits)(SharedHistogram *histogram, uint32_t stripe, const Hit *hits, size_t count)
{
    pthread_mutex_lock(&histogram->stripes[stripe].bins_lock);
    if (histogram->hit_kind == HITS_OPAQUE)
        add_each_hit(histogram, hits, count, HITS_OPAQUE);
    else if (histogram->hit_kind == HITS_PAINTED)
        add_each_hit(histogram, hits, count, HITS_PAINTED);
    else if (histogram->hit_kind == HITS_SCALED)
        add_each_hit(histogram, hits, count, HITS_SCALED);
    else
        add_each_hit(histogram, hits, count, HITS_WEIGHTED);
    pthread_mutex_unlock(&histogram->stripes[stripe].bins_lock);
}

static void pass_on_queue(Plotter *plotter, uint32_t index)
{
    size_t count = plotter->lengths[index];
    plotter->lengths[index] = 0;
    SharedHistogram *histogram = plotter->histogram;
    Stripe *stripe = &histogram->stripes[index];
    pthread_mutex_lock(&stripe->backlog_lock);
    Hit *backlog = stripe->backlog;
    memcpy(backlog + stripe->length, plotter->queues[index], count * sizeof(Hit));
    size_t length = stripe->length += count;
    bool full = length + QUEUE_ROOM > histogram->capacity;
    if (full) {
        stripe->backlog = plotter->spare_backlog;
        stripe->length = 0;
        plotter->spare_backlog = backlog;
    }
    pthread_mutex_unlock(&stripe->backlog_lock);
    if (full)
        TARGETED(add_hits)(histogram, index, backlog, length);
}

static void pass_on_queues(Plotter *plotter, uint32_t least_length)
{
    for (uint32_t stripe = 0, count = plotter->histogram->stripe_count; stripe < count; stripe++)
        if (plotter->lengths[stripe] >= least_length)
            pass_on_queue(plotter, stripe);
}

/* The hits of one step. A point that is not plotted has the stripe MANY_STRIPES, one too many. */
typedef struct ALIGNED(64) {
    Hit hits[LANE_CAPACITY];
    uint32_t stripes[LANE_CAPACITY];
} StepHits;

#if HAS_SHUFFLES
static void queue_by_packing(Plotter *plotter, const StepHits *step, size_t count)
{
    for (uint32_t stripe = 0; stripe < plotter->histogram->stripe_count; stripe++) {
        Hit *queue = plotter->queues[stripe], *end = queue + plotter->lengths[stripe];
        for (size_t i = 0; i < count; i += LOOPS_WIDTH) {
            Packing members = packing_of(step->stripes + i, stripe);
            pack_wide(end, step->hits + i, members);
            end += members.count;
        }
        plotter->lengths[stripe] = (uint32_t)(end - queue);
    }
}
#endif

static void queue_one_by_one(Plotter *plotter, const StepHits *step, size_t count)
{
    uint32_t stripe_count = plotter->histogram->stripe_count;
    Hit *ends[MANY_STRIPES + 1], dropped[LANE_CAPACITY];
    for (uint32_t stripe = 0; stripe < stripe_count; stripe++)
        ends[stripe] = plotter->queues[stripe] + plotter->lengths[stripe];
    ends[MANY_STRIPES] = dropped;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.*): whole_vectors(count) are set */
        Hit *end = ends[step->stripes[i]]++;
        *end = step->hits[i];
        __builtin_prefetch(end + 8, 1);
    }
    for (uint32_t stripe = 0; stripe < stripe_count; stripe++)
        plotter->lengths[stripe] = (uint32_t)(ends[stripe] - plotter->queues[stripe]);
}

void TARGETED(plot)(Plotter *plotter, const uint32_t *bins, const uint32_t *color_codes,
                    size_t count)
{
    const uint32_t stripe_count = plotter->histogram->stripe_count;
    StepHits step;
    FOR_LANES (i, 0, count) {
        step.hits[i].bin = bins[i];
        step.hits[i].color_code = color_codes[i];
        step.stripes[i] = bins[i] == NOWHERE ? MANY_STRIPES : stripe_of(bins[i], stripe_count);
    }
#if HAS_SHUFFLES
    if (stripe_count < MANY_STRIPES)
        queue_by_packing(plotter, &step, count);
    else
#endif
        queue_one_by_one(plotter, &step, count);
    pass_on_queues(plotter, QUEUE_LENGTH);
}

void TARGETED(empty_queues)(Plotter *plotter)
{
    pass_on_queues(plotter, 1);
}
