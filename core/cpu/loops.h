/* The CPU's inner loops. The files in loops/ are compiled for each instruction set and
 * precision, and once more as the plain reference. */
#pragma once

#include "base/patience.h"
#include "cpu/plotter.h"
#include "kernel/area.h"
#include "kernel/job.h"
#include "kernel/program.h"

/* A point on its own, for those who study an xform and do not render. */
typedef struct {
    double x, y, z, color;
    uint32_t random_state, random_increment;
    uint32_t marks;
    /* The cells of all the program's variations with memory: as an xform finds them, or NULL for
     * zeros, and where it leaves them, or NULL. The two may be the same. */
    const double *recalled;
    double *remembered;
} Probe;

/* How far a team of a job has come. Its walkers wait in the scratch memory. */
typedef struct {
    uint32_t team;
    uint32_t unseen;     /* steps to take before the next is plotted */
    uint64_t plotted;    /* steps */
    uint64_t moment_end; /* 0 before the first step */
} TeamRun;

/* Follows the aimed sampler's dives, for the pilot. It may change the Aim's windows meanwhile.
 * Any of its functions may be NULL. */
typedef struct {
    void *user;
    bool (*begins_dive)(void *user, uint64_t diving_steps); /* false ends the bank */
    /* Of a volley's VOLLEY_LANES points, each with this weight, from their level to a closer one.
     */
    void (*descends)(void *user, const uint32_t *levels, uint32_t from, uint32_t to, double weight);
    void (*hits)(void *user, const uint32_t *bins, double weight);
    void (*ends_bank)(void *user, SampleCounts filling, uint64_t diving_steps);
} Observer;

/* Of points, that a bank keeps on a CPU. */
enum { CPU_BANK_ROWS = 2048 };

typedef struct Aim Aim;
typedef struct BankWork BankWork;
typedef struct DevelopParams DevelopParams;
typedef struct SolidBand SolidBand;

typedef struct {
    uint32_t left, top, width, height;
} PixelBlock;

typedef struct {
    const char *name;
    bool is_double;

    /* Bytes of working memory for the next four, which take it from cpu_loops_new_scratch. */
    size_t (*scratch_size)(const Program *program);

    /* Takes a team on by up to `steps` steps, plotted or not. Some of its hits are left in the
     * plotter's queues. */
    void (*run_team)(const Program *program, const Job *job, TeamRun *run, uint64_t steps,
                     Plotter *plotter, void *scratch, SampleCounts *counts);

    /* Fills a bank and makes its dives. The plotter may be NULL. */
    size_t (*bank_scratch_size)(const Program *program, uint32_t rows);
    void (*work_bank)(const Program *program, const Aim *aim, const BankWork *work,
                      Plotter *plotter, const Observer *observer, void *scratch);

    /* Applies xform `index` of the first moment to each probe, with no check for escapes. */
    void (*apply_xform)(const Program *program, uint32_t index, Probe *probes, size_t count,
                        void *scratch);

    /* Starts up to TEAM_MAX walkers in a still of JWildfire's. They wait in the scratch memory. */
    void (*start_trace)(const Program *program, uint64_t seed, size_t size, void *scratch);

    /* Takes them one step on, and lists the points that their xforms show, as the final xforms
     * leave them. Returns the count of those, and in `lost` that of the walkers that are lost. */
    size_t (*trace)(void *scratch, Probe *shown, size_t *lost);

    /* Moves a plotter's hits on to the backlogs. */
    void (*empty_queues)(Plotter *plotter);

    /* Adds a backlog of this stripe to the bins. */
    void (*add_hits)(SharedHistogram *histogram, uint32_t stripe, const Hit *hits, size_t count);

    /* NULL in double. Fails for want of memory or of patience. */
    bool (*develop_block)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                          const Patience *patience, void *pixels);

    /* NULL in double. Runs a solid's stage of this number over part of one row. */
    void (*develop_solid_run)(const DevelopParams *params, const SolidBand *band, uint32_t stage,
                              Area run);
} CpuLoops;

enum { TEAM_MAX = 512 };

/* Those that this processor can run: the fastest of each precision first, and the reference last.
 */
int cpu_loops_count(void);
const CpuLoops *cpu_loops_at(int index);

const CpuLoops *cpu_loops_best(bool is_double);

/* In scalar double, with the C library's maths. */
const CpuLoops *cpu_loops_reference(void);

/* It is cleared, since the loops read lanes past those in use. NULL for want of memory. Release it
 * with free(). */
void *cpu_loops_new_scratch(const CpuLoops *loops, const Program *program);
void *cpu_loops_new_bank_scratch(const CpuLoops *loops, const Program *program, uint32_t rows);
