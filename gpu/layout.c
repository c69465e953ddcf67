#include "layout.h"

#include "base/integers.h"

#include <math.h>

enum {
    STATIC_SHARED_BYTES = 256, /* what the kernels declare besides */
    MIN_TEAM_SIZE = 256,
    MIN_CHUNK_STEPS = 12, /* with fewer, a smaller team does better */
    MIN_TILES = 128,      /* with fewer, the threads of a warp queue for the same counter */
    MIN_STEPS = 32,       /* a small render takes fewer teams rather than fewer steps */
};

static Tiling tile_histogram(uint32_t shared_bytes, BinGrid grid)
{
    uint64_t granules = divide_up((uint64_t)grid.width * grid.height, GRANULE);
    uint64_t tile_bins =
        least((shared_bytes - sizeof(HitTables)) / (4 * sizeof(uint32_t)), 1 << PLACE_BITS);

    uint64_t tiles = most(divide_up(granules, tile_bins / GRANULE), MIN_TILES);
    /* The tiles' counters must leave most of the shared memory to the records. */
    if (tiles * sizeof(uint32_t) > shared_bytes / 3)
        return (Tiling){0};
    uint32_t shift = 0;
    while (2u << shift < tiles)
        shift++;
    return (Tiling){
        .tiles = (uint32_t)tiles,
        .tile_bins = (uint32_t)divide_up(granules, tiles) * GRANULE,
        .reciprocal = (uint32_t)divide_up((uint64_t)1 << (32 + shift), tiles),
        .reciprocal_shift = shift,
    };
}

/* The longest chunk that fits beside the rest. */
static void fit_chunk(Layout *layout, const Compiled *compiled, uint32_t shared_bytes)
{
    Tiling *tiling = &layout->tiling;
    uint32_t real_size = compiled->is_double ? sizeof(double) : sizeof(float);
    tiling->chunk_steps = MAX_CHUNK_STEPS + CHUNK_STEP_UNIT;
    do {
        tiling->chunk_steps -= CHUNK_STEP_UNIT;
        tiling->chunk_size = tiling->chunk_steps * layout->team_size;
        layout->iterate_shared_bytes =
            plan_shared(*tiling, compiled->program.needs, layout->team_size, real_size).size;
    } while (layout->iterate_shared_bytes > shared_bytes && tiling->chunk_steps > CHUNK_STEP_UNIT);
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

/* The teams decide the pixels, so they follow from the whole picture, and not from a strip of it.
 */
static uint32_t team_size_for(uint32_t largest, const Compiled *compiled, uint32_t shared_bytes,
                              uint64_t samples)
{
    const Program *program = &compiled->program;
    BinGrid whole = {.width = program->grid.width, .height = compiled->whole_height};
    Layout layout = {.team_size = largest, .tiling = tile_histogram(shared_bytes, whole)};
    for (; layout.team_size > MIN_TEAM_SIZE; layout.team_size /= 2) {
        fit_chunk(&layout, compiled, shared_bytes);
        bool covers_orbits = samples / layout.team_size >= 2 * (uint64_t)program->orbit_length;
        if (covers_orbits && layout.tiling.chunk_steps >= MIN_CHUNK_STEPS)
            break;
    }
    return layout.team_size;
}

Layout layout_for(const GpuTraits *card, uint32_t max_team_size, const Compiled *compiled,
                  uint64_t samples)
{
    const Program *program = &compiled->program;
    uint32_t shared_bytes = card->shared_bytes - STATIC_SHARED_BYTES;
    Layout layout = {
        .team_size = team_size_for(max_team_size, compiled, shared_bytes, samples),
        .tiling = tile_histogram(shared_bytes, program->grid),
    };
    fit_chunk(&layout, compiled, shared_bytes);
    /* A strip may have tiles where the whole has none, and teams too large to sort for them. */
    if (layout.iterate_shared_bytes > shared_bytes) {
        layout.tiling = (Tiling){0};
        fit_chunk(&layout, compiled, shared_bytes);
    }
    layout.sum_shared_bytes =
        (uint32_t)(sizeof(HitTables) + 4 * sizeof(uint32_t) * layout.tiling.tile_bins);
    layout.teams = (uint32_t)least(least(card->multiprocessors, MAX_TEAMS),
                                   divide_up(samples, (uint64_t)layout.team_size * MIN_STEPS));
    fit_orbits(&layout, program->orbit_length, samples);
    return layout;
}
