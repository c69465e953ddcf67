/* Passes the CPU off as the machine's one GPU, which fails as the variable FAULT says:
 *
 *   develop N   from the N-th picture or strip on
 *   saved       at the first pass after a state was saved
 *   dim         gives pictures that are a little too dark
 *   full        has no free memory
 *   crowded N   is large, but has room for only N bins
 *
 * The linker's --wrap sends the device choice's calls here. */
#include "base/error.h"
#include "device/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Device *open_device(const char *name, int threads,
                    cuflame_error *error) __asm__("__wrap_cuflame_device_open");
int list_devices(cuflame_device_info *devices, int capacity,
                 cuflame_error *why_no_gpu) __asm__("__wrap_cuflame_device_list");
Device *open_real_device(const char *name, int threads,
                         cuflame_error *error) __asm__("__real_cuflame_device_open");

static const char GPU_NAME[] = "cuda:0";
static const DeviceOps *cpu;
static DeviceOps failing;
static long developed;
static bool has_saved;

/* NULL, or what follows the fault's name. */
static const char *fault(const char *name)
{
    const char *asked = getenv("FAULT");
    return asked && strncmp(asked, name, strlen(name)) == 0 ? asked + strlen(name) : NULL;
}

static bool fail_launch(cuflame_error *error)
{
    return fail(error, CUFLAME_DEVICE_FAILED, "the launch timed out");
}

static bool develop(Device *device, const DevelopParams *params, const Patience *patience,
                    void *pixels, cuflame_error *error)
{
    const char *first = fault("develop");
    if (first && ++developed >= strtol(first, NULL, 10))
        return fail_launch(error);
    bool is_made = cpu->develop(device, params, patience, pixels, error);
    uint8_t *bytes = pixels; /* at least three for a pixel */
    for (size_t i = 0; fault("dim") && i < (size_t)3 * params->width * params->height; i++)
        bytes[i] -= bytes[i] / 16;
    return is_made;
}

static bool read_bins(Device *device, size_t first, size_t count, Bin *bins, cuflame_error *error)
{
    has_saved = true;
    return cpu->read_bins(device, first, count, bins, error);
}

static bool work(Device *device, SampleCounts *counts, cuflame_error *error)
{
    return fault("saved") && has_saved ? fail_launch(error) : cpu->work(device, counts, error);
}

static uint64_t memory_available(Device *device)
{
    return fault("full") ? 0 : cpu->memory_available(device);
}

static bool has_room(uint64_t bins)
{
    return !fault("crowded") || bins <= strtoull(fault("crowded"), NULL, 10);
}

static uint64_t memory_needed(const Device *device, uint64_t bins)
{
    return has_room(bins) ? cpu->memory_needed(device, bins) : device->info.memory * 19 / 20;
}

static bool start(Device *device, const Workload *workload, cuflame_dispatch *dispatch,
                  cuflame_error *error)
{
    return has_room(compiled_bin_count(workload->compiled))
               ? cpu->start(device, workload, dispatch, error)
               : fail_out_of_memory(error);
}

Device *open_device(const char *name, int threads, cuflame_error *error)
{
    bool is_gpu = strcmp(name, "cuda") == 0 || strcmp(name, GPU_NAME) == 0;
    if (!is_gpu && strcmp(name, "cpu") != 0) {
        fail(error, CUFLAME_DEVICE_FAILED, "there is no %s", name);
        return NULL;
    }
    Device *device = open_real_device("cpu", threads, error);
    if (!device || !is_gpu)
        return device;
    developed = 0;
    cpu = device->ops;
    failing = *cpu;
    failing.develop = develop;
    failing.read_bins = read_bins;
    failing.work = work;
    failing.memory_available = memory_available;
    failing.memory_needed = memory_needed;
    failing.start = start;
    device->unasked_memory = fault("crowded") ? device->info.memory : 0;
    device->ops = &failing;
    memcpy(device->info.name, GPU_NAME, sizeof GPU_NAME);
    return device;
}

int list_devices(cuflame_device_info *devices, int capacity, cuflame_error *why_no_gpu)
{
    (void)why_no_gpu;
    for (int i = 0; i < capacity && i < 2; i++) {
        cpu_device_describe(0, &devices[i]);
        if (i > 0)
            memcpy(devices[i].name, GPU_NAME, sizeof GPU_NAME);
    }
    return 2;
}
