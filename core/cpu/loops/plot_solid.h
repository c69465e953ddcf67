/* A solid's hits go straight into the histogram. Few of them are nearer than what a bin has, so
 * the threads mostly read, and share its cache lines in peace. */
#pragma once

#include "cpu/loops/driver.h"
#include "kernel/solid_bin.h"

#define PEEK(place) __atomic_load_n(place, __ATOMIC_RELAXED)

#define DEFINE_RAISE(name, type)                                                                  \
    KERNEL_FUNCTION void name(type place[], type value)                                           \
    {                                                                                             \
        type there = PEEK(place);                                                                 \
        while (there < value && !__atomic_compare_exchange_n(place, &there, value, true,          \
                                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED)) \
            continue;                                                                             \
    }
DEFINE_RAISE(raise_word, uint64_t)
DEFINE_RAISE(raise_cell, uint32_t)

static void plot_nearest(const Team *team, Bin *bins)
{
    const CameraExtras *extras = camera_extras_in(team->constants, team->extras_at);
    for (size_t i = 0; i < team->plotters; i++)
        if (team->bins[i] != NOWHERE)
            __builtin_prefetch(&bins[team->bins[i]]);
    for (size_t i = 0; i < team->plotters; i++) {
        if (team->bins[i] == NOWHERE)
            continue;
        uint64_t *words = bins[team->bins[i]].sums;
        vec3 seen = vector_at(&team->waiting.v, i);
        uint32_t key = solid_key(seen);
        if (key < PEEK(&words[SOLID_X]) >> 32)
            continue;
        Bin hit =
            solid_hit(extras, team->needs, key, seen, team->samples.marks[i], team->cargo[0][i]);
        for (int word = 0; word < 4; word++)
            raise_word(&words[word], hit.sums[word]);
    }
}

/* Points out of view cast shadows too. */
static void cast_shadows(const Team *team, const ShadowMaps *maps, uint32_t map, uint32_t *cells)
{
    uint32_t places[LANE_CAPACITY], keys[LANE_CAPACITY];
    size_t count = 0;
    for (size_t i = 0; i < team->plotters; i++) {
        vec3 seen = vector_at(&team->waiting.v, i);
        ShadowPlace place = shadow_place(maps, map, (float)seen.x, (float)seen.y, (float)seen.z);
        __builtin_prefetch(&cells[place.cell]);
        places[count] = place.cell;
        keys[count] = depth_key(place.depth);
        count += place.is_on_map && team->opacity_codes[i] >= 0;
    }
    for (size_t i = 0; i < count; i++)
        raise_cell(&cells[places[i]], keys[i]);
}

static void plot_solid(const Team *team, const SharedHistogram *histogram)
{
    plot_nearest(team, histogram->bins);
    uint32_t *cells = (uint32_t *)(histogram->bins + grid_bin_count(team->program->grid));
    for (uint32_t map = 0; map < histogram->shadows.count; map++)
        cast_shadows(team, &histogram->shadows, map, cells);
}
