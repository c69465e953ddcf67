/* What a device does. It supplies loops, memory and launches, and nothing that decides what the
 * picture looks like. */
#pragma once

#include "base/patience.h"
#include "cuflame.h"
#include "develop/params.h"
#include "kernel/aim.h"
#include "kernel/matrix.h"
#include "kernel/summary.h"
#include "program/compile.h"

typedef struct cuflame_device Device;

/* What a device is asked to take up. */
typedef struct {
    const Compiled *compiled;
    uint64_t samples; /* about so many are to come */
    /* That a kernel compiled for this flame would serve, other frames' too. It may be infinite. */
    double kernel_samples;
    cuflame_dispatch dispatch; /* AUTO, or the one mode that will do */
    uint64_t shared_memory;    /* 0, or as in cuflame_request_set_shared_memory */
    const Aim *aim;            /* NULL for the plain sampler; it lasts as long as `compiled` */
} Workload;

typedef struct {
    void (*close)(Device *device);

    /* Takes up a flame with an empty histogram, and says which mode it uses. The workload's
     * `compiled` outlives the work on it. */
    bool (*start)(Device *device, const Workload *workload, cuflame_dispatch *dispatch,
                  cuflame_error *error);

    /* NULL, or does beforehand what would hold up `start`. Any number of threads may call it while
     * the device works. Only the structure of the workload's `compiled` counts. */
    void (*foresee)(Device *device, const Workload *workload);

    /* NULL, or gives a static reason if the device has no aimed sampler for this flame. */
    const char *(*why_not_aimed)(const Compiled *compiled);

    /* Plans a job, which calls of `work` then do piece by piece, each in a fraction of a second and
     * adding what it plotted, if anything, to `counts`. What the whole job adds to the histogram
     * depends on the jobs so far, and on nothing else. */
    void (*plan)(Device *device, uint64_t seed, uint64_t samples);
    bool (*work)(Device *device, SampleCounts *counts, cuflame_error *error);

    bool (*develop)(Device *device, const DevelopParams *params, const Patience *patience,
                    void *pixels, cuflame_error *error);

    /* Over the hits of the bins that lie `margin` inside the histogram's edges. */
    bool (*summarize_hits)(Device *device, uint32_t margin, Summary *summary, cuflame_error *error);
    bool (*summarize)(Device *device, const double *values, size_t count, Summary *summary,
                      cuflame_error *error);

    /* The singular value decomposition of each matrix. */
    bool (*decompose)(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                      cuflame_error *error);
    /* For each of `from`, the squared distance to the nearest of `to`. */
    bool (*find_nearest)(Device *device, Positions from, Positions to, double *squares,
                         cuflame_error *error);

    /* Copy a run of bins, counted row by row, out of and into the histogram. */
    bool (*read_bins)(Device *device, size_t first, size_t count, Bin *bins, cuflame_error *error);
    bool (*write_bins)(Device *device, size_t first, size_t count, const Bin *bins,
                       cuflame_error *error);

    /* The bytes that a render needs, at the least, on the device for a histogram of this many bins;
     * and those that it can have, counting what the device holds from earlier renders. */
    uint64_t (*memory_needed)(const Device *device, uint64_t bins);
    uint64_t (*memory_available)(Device *device);
} DeviceOps;

/* The head of each device's own struct. */
struct cuflame_device {
    const DeviceOps *ops;
    cuflame_device_info info;
    uint64_t memory_limit; /* 0, or what its buffers must stay under */
    /* 0, or the bytes that a render may try for without asking memory_available. */
    uint64_t unasked_memory;
    Patience patience;
    double least_kernel_samples; /* under which AUTO compiles a kernel for no flame */
    double aimed_step_cost;      /* in plain samples, roughly */
    double least_aimed_steps;    /* of a job that keeps it busy */
    bool busy;                   /* a render is open on it */
};

Device *cpu_device_open(int threads, cuflame_error *error);
void cpu_device_describe(int threads, cuflame_device_info *info);

/* In a build without CUDA these fail, and say so. */
int cuda_device_count(cuflame_error *error);
bool cuda_device_describe(int ordinal, cuflame_device_info *info, cuflame_error *error);
Device *cuda_device_open(int ordinal, cuflame_error *error);
