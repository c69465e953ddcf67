/* The CUDA device's state, and the parts of its work that have files of their own. */
#pragma once

#include "device/device.h"
#include "gpu.h"
#include "jit_kernel.h"
#include "logs.h"

/* The working memory that a render needs at the least. */
#define MIN_WORKSPACE ((uint64_t)192 << 20)

/* Of all teams together, in the open job. */
typedef struct {
    uint64_t samples;
    uint64_t steps_left; /* of the team that is furthest behind */
} Progress;

/* Of the aimed sampler. */
typedef struct {
    const Aim *aim; /* NULL for the plain one */
    const Aim *on_device;
    uint32_t *banks_taken;
    bool is_double;
    AimedJob job;
    uint64_t banks_done;
} Aimed;

typedef struct {
    Device device;
    Gpu gpu;
    Jit jit;

    Buffer histogram;
    Buffer walkers;   /* the program, and all that lasts from launch to launch */
    Buffer workspace; /* the logs while iterating, the light while developing */

    Layout layout;
    CUfunction iterate_kernel;
    IterateLaunch launch;
    Summing summing;
    uint64_t ticks[MAX_TEAMS]; /* each team's, as of the latest call of `work` */
    Progress progress;         /* likewise */
    bool settling;             /* some teams have yet to reach their first plotted step */
    uint64_t pace;             /* steps, or rounds of banks, for a call of `work` */
    Aimed aimed;
} CudaDevice;

/* Makes the workspace as large as wanted, as far as memory allows, and no smaller than `needed`. */
bool cuda_reserve_workspace(CudaDevice *cuda, uint64_t needed, uint64_t wanted,
                            cuflame_error *error);

/* As in DeviceOps. */
bool cuda_start(Device *device, const Workload *workload, cuflame_dispatch *dispatch,
                cuflame_error *error);
void cuda_plan(Device *device, uint64_t seed, uint64_t samples);
bool cuda_work(Device *device, SampleCounts *counts, cuflame_error *error);
const char *cuda_why_not_aimed(const Compiled *compiled);
void cuda_plan_aimed(CudaDevice *cuda, uint64_t seed, uint64_t samples);
bool cuda_work_aimed(CudaDevice *cuda, SampleCounts *counts, cuflame_error *error);
bool cuda_develop(Device *device, const DevelopParams *params, const Patience *patience,
                  void *pixels, cuflame_error *error);
bool cuda_develop_solid(CudaDevice *cuda, const DevelopParams *params, const Patience *patience,
                        char *pixels, cuflame_error *error);
bool cuda_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                    cuflame_error *error);
bool cuda_find_nearest(Device *device, Positions from, Positions to, double *squares,
                       cuflame_error *error);
