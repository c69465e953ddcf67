/* What the host hands to each kernel, and the sizes on which both agree. */
#pragma once

#include "kernel/camera.h"
#include "kernel/job.h"
#include "kernel/shadow_maps.h"

/* Accumulation. A hit becomes a 4-byte record. Each team sorts a chunk of its records by zone and
 * appends it to a log; then each tile is summed in shared memory. A zone is one tile, unless the
 * tiles are too many to sort in one go: then a kernel between the two splits each zone's records by
 * tile, into a second log. Zones take turns in granules of a few bins, and so do the tiles of a
 * zone, so that a dense area is spread over many of them. */
enum {
    PLACE_BITS = 32 - COLOR_CODE_BITS, /* a record is a colour code above a place in a tile */
    GRANULE = 4,
    MAX_CHUNK_STEPS = 28, /* a thread holds its records in registers while they are sorted */
    CHUNK_STEP_UNIT = 4,
    SPARE_ZONES = 32, /* take the points that miss, with no branch and no queue for a counter */
    MAX_SPLIT_BITS = 8,
    SPLIT_THREADS = 512,
    MAX_THREADS = 1024,
    MAX_TEAMS = 512,

    XAOS_GROUPS = 64, /* into which a team sorts its points under xaos */
};

STATIC_ASSERT(1 << MAX_SPLIT_BITS < SPLIT_THREADS, "each tile of a zone has a thread");

typedef struct {
    /* The zones would be too many. So a chunk has one step, and its hits go straight into the
     * histogram; what is sorted is dropped. A solid has no records, and chunks of any length. */
    bool is_direct;
    uint32_t zones;
    uint32_t split_bits; /* a zone has 2 to this power of tiles */
    uint32_t tile_bins;
    /* That a team's record can name in a zone: a power of two. A zone of several tiles takes the
     * bits of the colour code that the flame has no use for. */
    uint32_t places;
    uint32_t reciprocal, reciprocal_shift; /* divide by `zones` */
    uint32_t chunk_steps;
    uint32_t chunk_size; /* in records */
} Tiling;

KERNEL_FUNCTION uint32_t tile_count(const Tiling *tiling)
{
    return tiling->zones << tiling->split_bits;
}

/* Chunks of records, each sorted into runs: one for every zone, or for every tile. */
typedef struct {
    uint32_t *records;
    /* A row for each zone or tile, of where its run starts in each chunk; then a row of ends. */
    uint32_t *starts;
    uint32_t row_length;
    uint32_t *tallies; /* NULL, or for each tile its records: in the second log all, and in
                        * the first those of each team's first chunk */
} Log;

/* The starts are written by chunk and read by row. So a few rows are interleaved, and both find
 * some neighbours in one sector of memory. */
enum { ROW_GROUP = 4 };

KERNEL_FUNCTION uint32_t *log_start(const Log *log, uint32_t row, uint32_t chunk)
{
    return log->starts +
           ((row / ROW_GROUP * log->row_length + chunk) * ROW_GROUP + row % ROW_GROUP);
}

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
    Tiling tiling;
    Log log;
    Bin *bins;
    bool begins_job;
    /* A team stops when it would pass either, so that a launch is short whatever the warm-up. */
    uint32_t most_plotted, most_unseen;

    uint32_t orbit_length;
    bool fresh;            /* there are no saved points yet */
    uint32_t stagger;      /* fresh teams start this many steps of an orbit apart */
    uint32_t stratum_step; /* from team to team: see Exchange::draw */
    void *saved;           /* each walker between launches */
    TeamClock *clocks;
    void *memory; /* the variations' cells */
    uint64_t *escapes;

    /* In single precision, the first moment's Camera, where it is quicker to read. */
    float camera[sizeof(Camera) / sizeof(real)] ALIGNED(16);

    ShadowMaps shadows;
} IterateLaunch;

/* What the three `switch` kernels provide for, and then the rest. The first two have only the
 * variations with TRAIT_COMMON. */
enum {
    PLAIN_NEEDS = NEEDS_FINAL,
    COMMON_NEEDS = NEEDS_FINAL | NEEDS_XAOS | NEEDS_MOTION,
    FLAM3_NEEDS = NEEDS_JWILDFIRE_VARIATIONS - 1,
    ALL_NEEDS = 0x7fffffff,
};

/* Room for a saved walker. */
enum { SAVED_REALS = 12 };

/* Shared memory of the iterate kernel, as offsets in bytes. The exchange comes first. */
typedef struct {
    uint32_t records, zones, counts, size;
} SharedPlan;

KERNEL_FUNCTION SharedPlan plan_shared(Tiling tiling, uint32_t needs, uint32_t team_size,
                                       uint32_t real_size)
{
    uint32_t point = (needs & NEEDS_Z ? 5 : 4) * real_size + (needs & NEEDS_MARKS ? 4 : 0) +
                     (needs & NEEDS_MODS ? 8 : 0);
    uint32_t exchange =
        needs & NEEDS_XAOS ? team_size * (point + 8) + 2 * XAOS_GROUPS * 4 : team_size * point * 2;
    uint32_t chunk = tiling.chunk_size;
    SharedPlan plan = {exchange, exchange + 4 * chunk, exchange + 6 * chunk,
                       exchange + 6 * chunk + 4 * (tiling.zones + SPARE_ZONES)};
    return plan;
}

/* A batch of the teams' chunks becomes one chunk of the second log, with a block for each zone. */
typedef struct {
    Tiling tiling;
    Log by_zone, by_tile;
    uint32_t chunks, batch_chunks;
    uint32_t first_chunk, first_record; /* that are free in `by_tile` */
    uint32_t room;                      /* for records in shared memory */
} SplitLaunch;

/* A share of one tile's chunks, for one block to sum. */
typedef struct {
    uint32_t tile, first_chunk, end_chunk; /* one that is not needed has no chunks */
} SumTask;

typedef struct {
    Tiling tiling;
    Log log; /* by tile */
    Bin *bins;
    const HitTables *hit_tables;
    SumTask *tasks;
    uint32_t chunks;
    uint32_t extra_tasks; /* how many more than tiles there may be */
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
    uint8_t *choices;         /* of JWildfire's adaptive filter, for each pixel */
    void *pixels;
    uint32_t stage;         /* the place, among the stages, of the kernel at hand */
    uint32_t blocks_across; /* of that kernel */
    uint32_t first_block;   /* of this launch */
} Band;

enum { SUMMARY_BLOCKS = 512, SUMMARY_THREADS = 256, SOLID_THREADS = 128 };
