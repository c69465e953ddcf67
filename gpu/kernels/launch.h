/* What the host hands to each kernel, and the sizes on which both agree. */
#pragma once

#include "kernel/job.h"
#include "kernel/program.h"

/* Accumulation. A hit becomes a 4-byte record. Each team sorts a chunk of its records by tile and
 * appends it to the log; then each tile is summed in shared memory. Tiles take turns in granules of
 * a few bins, so that a dense area is spread over many of them. */
enum {
    PLACE_BITS = 32 - COLOR_CODE_BITS, /* a record is a colour code above a place in a tile */
    GRANULE_BITS = 2,
    GRANULE = 1 << GRANULE_BITS,
    MAX_CHUNK_STEPS = 28, /* a thread holds its records in registers while they are sorted */
    CHUNK_STEP_UNIT = 4,
    SPARE_TILES = 32, /* take the points that miss, with no branch and no queue for a counter */
    MAX_THREADS = 1024,
    MAX_TEAMS = 512,

    XAOS_GROUPS = 64, /* into which a team sorts its points under xaos */
};

STATIC_ASSERT(MAX_CHUNK_STEPS *MAX_THREADS <= 0xffff, "a Log has 16 bits for a place in a chunk");

typedef struct {
    uint32_t tiles; /* 0: too many, so hits go straight into the histogram */
    uint32_t tile_bins;
    uint32_t reciprocal, reciprocal_shift; /* divide by `tiles` */
    uint32_t chunk_steps;
    uint32_t chunk_size; /* in records */
} Tiling;

typedef struct {
    Tiling tiling;
    Bin *bins;
    uint32_t *records;   /* chunk after chunk */
    uint16_t *starts;    /* for each chunk, where each tile's run starts and where the last ends */
    uint32_t *estimates; /* for each tile, its records in the first chunks of all teams */
} Log;

/* What a team knows between launches. With it, the cut into launches does not change a pixel. */
typedef struct {
    uint64_t ticks;   /* steps taken, plotted or not */
    uint64_t plotted; /* steps of the job */
    uint32_t age;     /* steps of this orbit that were plotted */
    uint32_t unseen;  /* steps to take before the next is plotted */
    uint32_t moment;
} TeamClock;

typedef struct {
    Program program;
    Job job;
    Log log;
    bool begins_job;
    /* A team stops when it would pass either, so that a launch is short whatever the warm-up. */
    uint32_t most_plotted, most_unseen;

    uint32_t orbit_length;
    bool fresh;       /* there are no saved points yet */
    uint32_t stagger; /* fresh teams start this many steps of an orbit apart */
    void *saved;      /* each walker between launches */
    TeamClock *clocks;
    void *memory; /* the variations' cells */
    uint64_t *escapes;
} IterateLaunch;

/* The small `switch` kernel serves flames that need no more than this, and whose variations all
 * have TRAIT_COMMON. */
enum { COMMON_NEEDS = NEEDS_FINAL | NEEDS_XAOS | NEEDS_MOTION };

/* Room for a saved walker. */
enum { SAVED_REALS = 8 };

/* Shared memory of the iterate kernel, as offsets in bytes. The exchange comes first. */
typedef struct {
    uint32_t records, tiles, counts, size;
} SharedPlan;

KERNEL_FUNCTION SharedPlan plan_shared(Tiling tiling, uint32_t needs, uint32_t team_size,
                                       uint32_t real_size)
{
    uint32_t point = (needs & NEEDS_Z ? 5 : 4) * real_size;
    uint32_t exchange =
        needs & NEEDS_XAOS ? team_size * (point + 8) + 2 * XAOS_GROUPS * 4 : team_size * point * 2;
    uint32_t chunk = tiling.tiles ? tiling.chunk_size : 0;
    SharedPlan plan = {exchange, exchange + 4 * chunk, exchange + 6 * chunk,
                       exchange + 6 * chunk + 4 * (tiling.tiles + SPARE_TILES)};
    return plan;
}

/* A share of one tile's chunks, for one block to sum. */
typedef struct {
    uint32_t tile, part, parts;
    uint32_t lanes; /* that read a run together; 0 marks a task that is not needed */
} SumTask;

typedef struct {
    Log log;
    const HitTables *hit_tables;
    SumTask *tasks;
    uint32_t teams, chunks;
    uint32_t splits; /* how many more tasks than tiles there may be */
} SumLaunch;

/* Density estimation gathers by cells, one for each warp. */
enum { CELL_WIDTH = 8, CELL_HEIGHT = 4, BLOCK_CELLS_ACROSS = 4, BLOCK_CELLS_DOWN = 2 };

/* A picture is developed in bands of rows, as high as the working memory allows. */
typedef struct {
    const Bin *bins;
    uint32_t top, height;     /* the rows of bins, from a multiple of CELL_HEIGHT */
    uint32_t first_row, rows; /* the rows of pixels */
    uint32_t cells_across, cells_down;
    void *sources;            /* Light for each bin of whole cells, before estimation */
    uint16_t *kernel_indices; /* likewise */
    int32_t *cell_reaches;    /* of each cell's widest kernel; -1 if it is empty */
    void *light;              /* after estimation */
    void *pixels;
    uint32_t stage;         /* the place, among the stages, of the kernel at hand */
    uint32_t blocks_across; /* of that kernel */
    uint32_t first_block;   /* of this launch */
} Band;

enum { SUMMARY_BLOCKS = 512, SUMMARY_THREADS = 256 };
