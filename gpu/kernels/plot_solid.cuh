/* A solid's hits go straight into the histogram, with no log. Few of them are nearer than what a
 * bin has, so most cost one read. That passes by L1, which does not see the atomics. */
#pragma once

#include "kernel/solid_bin.h"
#include "kernels/launch.h"

KERNEL_FUNCTION void plot_nearest(Bin *bins, const CameraExtras *extras, uint32_t needs,
                                  const Lane &lane)
{
    unsigned long long *words = reinterpret_cast<unsigned long long *>(bins[lane.bin].sums);
    uint32_t key = solid_key(lane.waiting.v), there = (uint32_t)(__ldcg(words + SOLID_X) >> 32);
    if (key < there)
        return;
    Bin hit = solid_hit(extras, needs, key, lane.waiting.v, lane.sample.marks, lane.cargo.words[0]);
#pragma unroll
    for (uint32_t word = 0; word < 4; word++)
        if (key > there || hit.sums[word] > __ldcg(words + word))
            atomicMax(words + word, (unsigned long long)hit.sums[word]);
}

KERNEL_FUNCTION void cast_shadows(const IterateLaunch &launch, vec3 seen)
{
    uint32_t *cells =
        reinterpret_cast<uint32_t *>(launch.bins + grid_bin_count(launch.program.grid));
#pragma unroll
    for (uint32_t map = 0; map < MAX_LIGHTS; map++) {
        if (map >= launch.shadows.count)
            break;
        ShadowPlace place =
            shadow_place(&launch.shadows, map, (float)seen.x, (float)seen.y, (float)seen.z);
        if (place.is_on_map && depth_key(place.depth) > __ldcg(cells + place.cell))
            atomicMax(cells + place.cell, depth_key(place.depth));
    }
}

/* Points out of view cast shadows too. */
KERNEL_FUNCTION void plot_solid(const IterateLaunch &launch, const CameraExtras *extras,
                                uint32_t needs, const Lane &lane)
{
    if (lane.hits)
        plot_nearest(launch.bins, extras, needs, lane);
    if (needs & NEEDS_SHADOWS && lane.counted && lane.opacity.code >= 0)
        cast_shadows(launch, lane.waiting.v);
}
