#include "layout.h"

#include "base/integers.h"

#include <math.h>

enum {
    STATIC_SHARED_BYTES = 256, /* what the kernels declare besides */
    MIN_TEAM_SIZE = 256,
    MIN_CHUNK_STEPS = 12, /* with fewer, a smaller team does better */
    MAX_XAOS_STEPS = 24,  /* which on an H100 leaves enough of L1 for the alias table */
    MIN_STEPS = 32,       /* a small render takes fewer teams rather than fewer steps */

    /* With fewer tiles in a histogram or a zone, a warp's threads queue for the same counter. */
    MIN_TILES = 128,
    MIN_SPLIT_BITS = 5,
    /* Runs shorter than this cost more to read than it costs to sort twice. */
    MIN_RUN = 3,

    FEW_ZONES = 128,           /* whose runs are long even in a small chunk */
    MAX_SPLIT_ROOM = 16 << 10, /* in records */
};

/* What the tiling depends on. */
typedef struct {
    const Compiled *compiled;
    uint32_t shared_bytes, team_size;
} Fit;

static uint32_t iterate_shared_bytes(Fit fit, Tiling tiling)
{
    uint32_t real_size = fit.compiled->is_double ? sizeof(double) : sizeof(float);
    return plan_shared(tiling, fit.compiled->program.needs, fit.team_size, real_size).size;
}

/* The longest chunk that fits beside the counters, which must leave it most of the shared memory.
 * If there is none, the tiling is direct. */
static Tiling with_chunk(Fit fit, Tiling tiling)
{
    bool has_xaos = fit.compiled->program.needs & NEEDS_XAOS;
    for (uint32_t steps = has_xaos ? MAX_XAOS_STEPS : MAX_CHUNK_STEPS; steps > 0;
         steps -= CHUNK_STEP_UNIT) {
        tiling.chunk_steps = steps;
        tiling.chunk_size = steps * fit.team_size;
        if (tiling.zones <= fit.shared_bytes / 3 / sizeof(uint32_t) &&
            iterate_shared_bytes(fit, tiling) <= fit.shared_bytes)
            return tiling;
    }
    return (Tiling){.is_direct = true,
                    .zones = 2,
                    .reciprocal = 1u << 31,
                    .chunk_steps = 1,
                    .chunk_size = fit.team_size};
}

/* That tell so many things apart. */
static uint32_t bits_for(uint64_t count)
{
    uint32_t bits = 0;
    while ((uint64_t)1 << bits < count)
        bits++;
    return bits;
}

static uint64_t granule_count(Fit fit)
{
    BinGrid grid = fit.compiled->program.grid;
    return divide_up((uint64_t)grid.width * grid.height, GRANULE);
}

static uint32_t places_in_zone(Fit fit, uint32_t split_bits)
{
    uint32_t spare_bits = split_bits ? WEIGHT_BITS - bits_for(fit.compiled->weight_count) : 0;
    return 1u << (PLACE_BITS + spare_bits);
}

/* With tiles as large as shared memory and the records allow. */
static uint64_t zone_count(Fit fit, uint32_t split_bits)
{
    uint64_t fitting = (fit.shared_bytes - sizeof(HitTables)) / (4 * sizeof(uint32_t));
    uint64_t named = least(places_in_zone(fit, split_bits) >> split_bits, 1 << PLACE_BITS);
    uint64_t tiles = divide_up(granule_count(fit), least(fitting, named) / GRANULE);
    return most(divide_up(most(tiles, MIN_TILES), 1 << split_bits), 2);
}

static Tiling tiling_with(Fit fit, uint32_t split_bits)
{
    uint64_t zones = zone_count(fit, split_bits);
    uint32_t shift = bits_for(zones) - 1;
    Tiling tiling = {
        .zones = (uint32_t)zones,
        .split_bits = split_bits,
        .tile_bins = (uint32_t)divide_up(granule_count(fit), zones << split_bits) * GRANULE,
        .places = places_in_zone(fit, split_bits),
        .reciprocal = (uint32_t)divide_up((uint64_t)1 << (32 + shift), zones),
        .reciprocal_shift = shift,
    };
    return with_chunk(fit, tiling);
}

/* Zones grow until they are few, or as large as records allow. */
static uint32_t split_bits_for(Fit fit)
{
    uint32_t bits = 0;
    while (bits < MAX_SPLIT_BITS && zone_count(fit, bits + 1) < zone_count(fit, bits) &&
           (bits < MIN_SPLIT_BITS || zone_count(fit, bits) > FEW_ZONES))
        bits++;
    return bits;
}

static Tiling choose_tiling(Fit fit)
{
    if (fit.compiled->program.needs & NEEDS_SOLID)
        return (Tiling){.is_direct = true, .zones = 2, .chunk_steps = MAX_CHUNK_STEPS};
    Tiling once = tiling_with(fit, 0);
    uint32_t bits = split_bits_for(fit);
    bool has_long_runs = once.zones * MIN_RUN <= once.chunk_size;
    /* Halving the zones does not pay for a second sort. */
    return !once.is_direct && (has_long_runs || bits < 2) ? once : tiling_with(fit, bits);
}

/* Two blocks share a multiprocessor. A batch leaves some of their room to zones that are fuller
 * than the mean. */
static void fit_batches(Layout *layout, uint32_t shared_bytes)
{
    const Tiling *tiling = &layout->tiling;
    uint64_t words = (shared_bytes / 2 - 1024) / sizeof(uint32_t) - (1 << MAX_SPLIT_BITS);
    layout->split_room = (uint32_t)least(words, MAX_SPLIT_ROOM);
    layout->split_shared_bytes =
        ((1 << MAX_SPLIT_BITS) + layout->split_room) * (uint32_t)sizeof(uint32_t);
    uint64_t records = (uint64_t)tiling->zones * layout->split_room * 3 / 4;
    layout->batch_chunks = (uint32_t)divide_up(records, tiling->chunk_size);
}

/* flam3's picture holds every step of an orbit equally often, and some flames look different at
 * each age. So teams with time for several orbits make whole ones, of nearly the flame's length.
 * Teams with less time start at different ages, and together cover whole orbits. */
static void fit_orbits(Layout *layout, uint32_t orbit_length, uint64_t samples)
{
    uint64_t steps = divide_up(samples, (uint64_t)layout->teams * layout->team_size);
    bool staggered = steps < 2 * (uint64_t)orbit_length;
    double covered = (double)(staggered ? steps * layout->teams : steps);
    double orbits = round(covered / orbit_length);
    layout->orbit_length = (uint32_t)ceil(covered / fmax(orbits, 1));
    layout->stagger = staggered ? (uint32_t)steps : 0;
    if (orbits < 1) {
        layout->orbit_length = orbit_length;
        layout->stagger = orbit_length / layout->teams;
    }
}

/* The teams decide the pixels. So they do not follow from the histogram, which may be a strip. */
static uint32_t team_size_for(Fit fit, uint64_t samples)
{
    uint64_t orbit_length = fit.compiled->program.orbit_length;
    for (; fit.team_size > MIN_TEAM_SIZE; fit.team_size /= 2) {
        Tiling usual = with_chunk(fit, (Tiling){.zones = 2 * FEW_ZONES});
        bool covers_orbits = samples / fit.team_size >= 2 * orbit_length;
        if (covers_orbits && usual.chunk_steps >= MIN_CHUNK_STEPS)
            break;
    }
    return fit.team_size;
}

Layout layout_for(const GpuTraits *card, uint32_t max_team_size, const Compiled *compiled,
                  uint64_t samples)
{
    Fit fit = {compiled, card->shared_bytes - STATIC_SHARED_BYTES, max_team_size};
    fit.team_size = team_size_for(fit, samples);
    Tiling tiling = choose_tiling(fit);
    Layout layout = {
        .teams = (uint32_t)least(least(card->multiprocessors, MAX_TEAMS),
                                 divide_up(samples, (uint64_t)fit.team_size * MIN_STEPS)),
        .team_size = fit.team_size,
        .tiling = tiling,
        .iterate_shared_bytes = iterate_shared_bytes(fit, tiling),
        .sum_shared_bytes = (uint32_t)(sizeof(HitTables) + 4 * sizeof(uint32_t) * tiling.tile_bins),
    };
    if (tiling.split_bits > 0)
        fit_batches(&layout, fit.shared_bytes);
    fit_orbits(&layout, compiled->program.orbit_length, samples);
    return layout;
}
