/* The CUDA device: opening, memory, and the small operations. */
#include "cuda_device.h"

#include "base/error.h"
#include "base/integers.h"
#include "dispatch.h"

#include <stdlib.h>

/* Left to the driver, for its kernels' code and stacks. */
static const uint64_t DRIVER_RESERVE = (uint64_t)256 << 20;

/* Asking what is free waits for the context, during which the kernel could be compiled. So a render
 * that needs under this share of the card's memory just tries. */
static const double UNASKED_SHARE = 1.0 / 16;

/* In plain samples, most of which miss a close view, on an H100. */
static const double AIMED_STEP_COST = 2;

/* For each multiprocessor: some tens of milliseconds, of which filling the banks takes the lesser
 * part. */
static const double LEAST_AIMED_STEPS = 4e6;

static uint64_t memory_held(const CudaDevice *cuda)
{
    return cuda->histogram.size + cuda->walkers.size + cuda->workspace.size;
}

static uint64_t cuda_memory_available(Device *device)
{
    CudaDevice *cuda = (CudaDevice *)device;
    size_t free_bytes, total;
    if (!gpu_enter(&cuda->gpu, NULL) ||
        !GPU_CALL(&cuda->gpu, NULL, cuMemGetInfo, &free_bytes, &total))
        return device->info.memory;
    return most(free_bytes + memory_held(cuda), DRIVER_RESERVE) - DRIVER_RESERVE;
}

static uint64_t cuda_memory_needed(MAYBE_UNUSED const Device *device, uint64_t bins)
{
    return bins * sizeof(Bin) + MIN_WORKSPACE;
}

bool cuda_reserve_workspace(CudaDevice *cuda, uint64_t needed, uint64_t wanted,
                            cuflame_error *error)
{
    wanted = most(wanted, needed);
    if (wanted <= cuda->workspace.size)
        return true;
    uint64_t allowed = cuda_memory_available(&cuda->device);
    if (cuda->device.memory_limit)
        allowed = least(allowed, cuda->device.memory_limit);
    uint64_t others = memory_held(cuda) - cuda->workspace.size;
    uint64_t size = most(least(wanted, most(allowed, others) - others), needed);
    return gpu_reserve(&cuda->gpu, &cuda->workspace, size, error);
}

/* `parts` is room on the GPU for SUMMARY_BLOCKS summaries. */
static bool summarize_series(CudaDevice *cuda, Series series, void *parts, Summary *summary,
                             cuflame_error *error)
{
    Summary results[SUMMARY_BLOCKS];
    LaunchShape shape = {SUMMARY_BLOCKS, SUMMARY_THREADS, 0};
    if (!gpu_run(&cuda->gpu, "reduce", "summarize_series", shape, (void *[]){&series, &parts},
                 error) ||
        !gpu_download(&cuda->gpu, results, address_of(parts), sizeof results, error))
        return false;
    for (int i = 0; i < SUMMARY_BLOCKS; i++)
        *summary = summary_merge(*summary, results[i]);
    return true;
}

static bool cuda_summarize_hits(Device *device, uint32_t margin, Summary *summary,
                                cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    Series hits = series_of_hits(cuda->launch.bins, cuda->launch.program.grid, margin,
                                 cuda->launch.program.needs & NEEDS_SOLID);
    *summary = summary_empty();
    return gpu_enter(&cuda->gpu, error) &&
           cuda_reserve_workspace(cuda, SUMMARY_BLOCKS * sizeof(Summary), 0, error) &&
           summarize_series(cuda, hits, pointer_at(cuda->workspace.address), summary, error);
}

static bool cuda_summarize(Device *device, const double *values, size_t count, Summary *summary,
                           cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    size_t batch = least(count, MIN_WORKSPACE / 2 / sizeof(double));
    size_t parts_size = SUMMARY_BLOCKS * sizeof(Summary);
    if (!gpu_enter(&cuda->gpu, error) ||
        !cuda_reserve_workspace(cuda, parts_size + batch * sizeof(double), 0, error))
        return false;
    CUdeviceptr parts = cuda->workspace.address, copy = parts + parts_size;
    *summary = summary_empty();
    for (size_t first = 0; first < count; first += batch) {
        size_t length = least(batch, count - first);
        if (!gpu_upload(&cuda->gpu, copy, values + first, length * sizeof(double), error) ||
            !summarize_series(cuda, series_of_values(pointer_at(copy), length), pointer_at(parts),
                              summary, error))
            return false;
    }
    return true;
}

static bool cuda_read_bins(Device *device, size_t first, size_t count, Bin *bins,
                           cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    return gpu_enter(&cuda->gpu, error) &&
           gpu_download(&cuda->gpu, bins, cuda->histogram.address + first * sizeof(Bin),
                        count * sizeof(Bin), error);
}

static bool cuda_write_bins(Device *device, size_t first, size_t count, const Bin *bins,
                            cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    return gpu_enter(&cuda->gpu, error) &&
           gpu_upload(&cuda->gpu, cuda->histogram.address + first * sizeof(Bin), bins,
                      count * sizeof(Bin), error);
}

static void cuda_foresee(Device *device, const Workload *workload)
{
    dispatch_foresee(&((CudaDevice *)device)->gpu.traits, workload);
}

static void cuda_close(Device *device)
{
    CudaDevice *cuda = (CudaDevice *)device;
    if (gpu_enter(&cuda->gpu, NULL)) {
        gpu_free(&cuda->gpu, &cuda->histogram);
        gpu_free(&cuda->gpu, &cuda->walkers);
        gpu_free(&cuda->gpu, &cuda->workspace);
    }
    jit_release(&cuda->jit, &cuda->gpu);
    gpu_close(&cuda->gpu);
    free(cuda);
}

static const DeviceOps CUDA_OPS = {
    .close = cuda_close,
    .start = cuda_start,
    .foresee = cuda_foresee,
    .why_not_aimed = cuda_why_not_aimed,
    .plan = cuda_plan,
    .work = cuda_work,
    .develop = cuda_develop,
    .summarize_hits = cuda_summarize_hits,
    .summarize = cuda_summarize,
    .decompose = cuda_decompose,
    .find_nearest = cuda_find_nearest,
    .read_bins = cuda_read_bins,
    .write_bins = cuda_write_bins,
    .memory_needed = cuda_memory_needed,
    .memory_available = cuda_memory_available,
};

int cuda_device_count(cuflame_error *error)
{
    Driver driver;
    int count = 0;
    return driver_load(&driver, error) && DRIVER_CALL(&driver, error, cuDeviceGetCount, &count)
               ? count
               : 0;
}

bool cuda_device_describe(int ordinal, cuflame_device_info *info, cuflame_error *error)
{
    Gpu gpu;
    return gpu_find(&gpu, ordinal, info, error);
}

Device *cuda_device_open(int ordinal, cuflame_error *error)
{
    CudaDevice *cuda = calloc(1, sizeof *cuda);
    if (!cuda) {
        fail_out_of_memory(error);
        return NULL;
    }
    if (!gpu_find(&cuda->gpu, ordinal, &cuda->device.info, error)) {
        free(cuda);
        return NULL;
    }
    cuda->device.ops = &CUDA_OPS;
    cuda->device.unasked_memory = (uint64_t)(UNASKED_SHARE * (double)cuda->device.info.memory);
    cuda->device.least_kernel_samples = dispatch_least_kernel_samples(&cuda->gpu.traits);
    cuda->device.aimed_step_cost = AIMED_STEP_COST;
    cuda->device.least_aimed_steps = LEAST_AIMED_STEPS * cuda->gpu.traits.multiprocessors;
    gpu_start(&cuda->gpu);
    return &cuda->device;
}
