/* A flame as the devices take it: plain arrays, with everything computed that can be.
 *
 * The structure (which variations each xform calls) is kept apart from the constants. Motion blur
 * has one block of constants for each moment, all with one structure, and a compiled kernel is
 * keyed on the structure alone. */
#pragma once

#include "kernel/histogram.h"

/* So many bits hold the index of any xform. */
enum { XFORM_BITS = 12 };

/* A call's flags: its Stage in the lowest bits, and how it takes part in the running sum. */
enum {
    CALL_STAGE = 3,
    CALL_SUM_FROM_ZERO = 1 << 2,
    CALL_SUM_FROM_POINT = 1 << 3,
    CALL_REPLACES = 1 << 4,    /* a pre or post variation whose result is the new point */
    CALL_COMMITS = 1 << 5,     /* after it, the sum is the new point */
    CALL_KEEPS_INPUT = 1 << 6, /* it is given a sum, and the main stage's input stays as it was */
    CALL_RESUMES = 1 << 7,     /* after it, the main stage goes on from that input */
    CALL_HAS_FIELD = 1 << 8,   /* its xform has a weighting field */
    CALL_WEIGHTED = 1 << 9,    /* and its parameters follow that */
};

typedef struct ALIGNED(16) {
    uint32_t variation; /* index in the table */
    uint32_t flags;
    uint32_t constants; /* where its parameters start in a moment's block */
    uint32_t memory;    /* its first memory cell */
} VariationCall;

typedef struct ALIGNED(8) {
    uint32_t first, end;
} CallRange;

/* A column of Walker's alias table: its own xform below the threshold, else the other. */
typedef struct ALIGNED(8) {
    uint32_t threshold, other;
} AliasColumn;

/* What a flame needs beyond the plain iteration. */
enum {
    NEEDS_FINAL = 1 << 0,
    NEEDS_XAOS = 1 << 1,
    NEEDS_Z = 1 << 2,
    NEEDS_3D_CAMERA = 1 << 3,
    NEEDS_DEPTH_BLUR = 1 << 4,
    NEEDS_DIRECT_COLOR = 1 << 5,
    NEEDS_MOTION = 1 << 6, /* several moments, in some of which a call may have no weight */
    NEEDS_FAINT = 1 << 7,  /* an xform is seen, but faintly */
    NEEDS_JWILDFIRE_VARIATIONS = 1 << 8, /* its formulas, or a variation that only it has */
    NEEDS_JWILDFIRE = 1 << 9,            /* its step, which those below are parts of */
    NEEDS_MARKS = 1 << 10,
    NEEDS_PAINT = 1 << 11, /* a hit has the point's paint, and not its palette entry */
    NEEDS_MODS = 1 << 12,
    NEEDS_DEPTH_FADE = 1 << 13,
    NEEDS_CYCLIC_COLOR = 1 << 14,
    NEEDS_3D_AFFINE = 1 << 15,
    NEEDS_CHANCE = 1 << 16, /* some points are plotted only by chance */
    NEEDS_ANTIALIASING = 1 << 17,
    NEEDS_SYMMETRY = 1 << 18,
    NEEDS_APERTURE = 1 << 19, /* one more xform, after the final ones, shapes the depth of field */
    NEEDS_LAYERS = 1 << 20,   /* the moments are not of one orbit */
    NEEDS_WEIGHTING_FIELD = 1 << 21,
    NEEDS_SOLID = 1 << 22,
    NEEDS_SHADOWS = 1 << 23,
    NEEDS_WARM_FINALS = 1 << 24, /* they have memory, so unseen steps take samples too */
};

typedef struct {
    const VariationCall *calls;
    const CallRange *ranges; /* for each xform; the final ones come last */
    /* Rows of xform_count columns: one for a fresh point, and under xaos one for each xform. */
    const AliasColumn *alias_table;
    const HitTables *hit_tables;
    const uint32_t *paints; /* palettes of PAINT_COUNT, under NEEDS_JWILDFIRE_VARIATIONS */
    const float *resources; /* the variations' tables */
    /* For each moment: a Camera, the CuFlameXforms, any extras, the parameters, and any
     * weighting fields. */
    const void *constants;
    uint32_t extras_at;   /* under NEEDS_JWILDFIRE: a CameraExtras, and then the XformExtras */
    uint32_t moment_size; /* in reals */
    uint32_t moment_count;
    uint32_t alias_table_count; /* neighbouring moments may share one */
    uint32_t xform_count;       /* without the final ones */
    uint32_t final_count;
    uint32_t memory_cells;
    uint32_t needs;
    uint32_t warm_up, orbit_length;
    float start_range;
    bool restarts_after_final; /* flam3 plots a random point for one that the final xform loses */
    bool revives; /* JWildfire's step restarts a lost point; else its orbit's end does */
    BinGrid grid;
} Program;

KERNEL_FUNCTION uint32_t program_xforms_with_final(const Program *program)
{
    return program->xform_count + program->final_count + (program->needs & NEEDS_APERTURE ? 1 : 0);
}

KERNEL_FUNCTION uint32_t program_call_count(const Program *program)
{
    return program->ranges[program_xforms_with_final(program) - 1].end;
}

KERNEL_FUNCTION uint32_t alias_table_size(const Program *program)
{
    return (program->needs & NEEDS_XAOS ? program->xform_count + 1 : 1) * program->xform_count;
}

KERNEL_FUNCTION const AliasColumn *moment_alias_table(const Program *program, uint32_t moment)
{
    uint64_t table = (uint64_t)moment * program->alias_table_count / program->moment_count;
    return program->alias_table + table * alias_table_size(program);
}

KERNEL_FUNCTION uint32_t choose_in_column(AliasColumn entry, uint32_t column, uint32_t count,
                                          uint32_t word)
{
    /* By a mask, since a CPU would guess a branch here wrong half of the time. */
    uint32_t own = 0u - (word * count < entry.threshold);
    return entry.other ^ ((column ^ entry.other) & own);
}

/* Picks an xform with a random word. `row` is 0, or the last xform + 1 under xaos. */
KERNEL_FUNCTION uint32_t choose_xform(const AliasColumn *alias_table, uint32_t count, uint32_t row,
                                      uint32_t word)
{
    uint32_t column = multiply_high(word, count);
    return choose_in_column(alias_table[row * count + column], column, count, word);
}
