/* Fits a render to a card: its teams, its tiles and its orbits. No call here needs a GPU. */
#pragma once

#include "gpu.h"
#include "kernels/launch.h"
#include "program/compile.h"

typedef struct {
    uint32_t teams, team_size;
    Tiling tiling;
    uint32_t iterate_shared_bytes, split_shared_bytes, sum_shared_bytes;
    uint32_t split_room, batch_chunks; /* see SplitLaunch */
    uint32_t orbit_length, stagger;    /* see IterateLaunch */
} Layout;

/* For a render of about this many samples, by a kernel that allows `max_team_size` threads. */
Layout layout_for(const GpuTraits *card, uint32_t max_team_size, const Compiled *compiled,
                  uint64_t samples);
