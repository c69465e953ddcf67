/* Turns a flame into the Program that devices run. */
#pragma once

#include "kernel/program.h"
#include "program/histogram_shape.h"
#include "program/moment.h"
#include "program/shadow_frames.h"

typedef struct {
    Program program; /* its arrays lie in `block` */
    void *block;
    size_t size;
    bool is_double;
    uint32_t weight_count; /* of the HitTables, from the first to the last that is in use */
    uint32_t plain_size;   /* of a moment's constants, without the weighting fields at their end */
    ShadowMaps shadows;    /* none, unless the caller of `compile` adds them, with NEEDS_SHADOWS */
} Compiled;

/* Of the histogram, with the shadow maps that follow it. */
static inline uint64_t compiled_bin_count(const Compiled *compiled)
{
    return grid_bin_count(compiled->program.grid) +
           grid_bin_count(shadow_grid(compiled->shadows.count, compiled->shadows.side));
}

/* The flames must be valid. On failure `compiled` is still fit for compiled_release. */
bool compile(Compiled *compiled, const Moment *moments, int count, HistogramShape shape,
             bool is_double, cuflame_error *error);
void compiled_release(Compiled *compiled);

static inline HitKind hit_kind_of(const Compiled *compiled)
{
    const HitTables *tables = compiled->program.hit_tables;
    if (tables->paint_step)
        return HITS_PAINTED;
    bool is_opaque = compiled->weight_count == 1 && tables->weights[0].factor == WEIGHT_OPAQUE;
    return is_opaque ? HITS_OPAQUE : HITS_WEIGHTED;
}

/* A pointer for a kernel, from an address on its device. */
static inline void *pointer_at(uint64_t address)
{
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* The program for a copy of `block` at this address. */
Program compiled_moved_to(const Compiled *compiled, uint64_t address);

/* Whether single precision would give another picture. */
bool needs_double(const Flame *flame);
