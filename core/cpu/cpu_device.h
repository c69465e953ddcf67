/* The CPU device's state. */
#pragma once

#include "cpu/loops.h"
#include "device/device.h"

#include <stdatomic.h>

typedef struct {
    Plotter plotter;
    void *scratch;
    TeamRun run;
    bool has_team;       /* which a call of `work` left unfinished */
    SampleCounts counts; /* of this call */
} CpuWorker;

typedef struct {
    Device device;
    int threads;
    const CpuLoops *best_loops[2]; /* in single and in double, unless a test has put others here */

    const Program *program;
    const CpuLoops *loops;
    CpuWorker **workers; /* for each thread; made when first needed */

    const Aim *aim;
    AimedJob aimed_job; /* in place of `job`, whose teams its banks then are */

    Job job;
    atomic_uint_least64_t teams_taken;
    uint64_t teams_offered; /* up to the end of this call of `work` */
    double deadline;        /* of the same */

    size_t histogram_bytes;
    size_t bin_count; /* with those of any shadow maps */
    SharedHistogram histogram;
} CpuDevice;

/* As in DeviceOps. */
bool cpu_develop_solid(const CpuDevice *cpu, const DevelopParams *params, const Patience *patience,
                       void *pixels, cuflame_error *error);
bool cpu_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                   cuflame_error *error);
bool cpu_find_nearest(Device *device, Positions from, Positions to, double *squares,
                      cuflame_error *error);
