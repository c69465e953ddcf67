/* What the host hands to the aimed sampler's kernel. */
#pragma once

#include "kernel/aim.h"

/* A block's first threads fill a bank, and all of its warps then dive. */
enum { AIM_THREADS = 512, AIM_WARPS = AIM_THREADS / VOLLEY_LANES, AIM_BLOCKS_EACH = 2 };

typedef struct {
    Program program;
    const Aim *aim;
    AimedJob job;
    uint64_t first_bank;
    uint32_t bank_count;
    uint32_t *banks_taken;
    Bin *bins;
    /* Each block's: a DiveRoom for each warp, and then the bank. */
    char *memory;
    uint64_t block_bytes;
} AimLaunch;
