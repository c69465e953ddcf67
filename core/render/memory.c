#include "render/memory.h"

#include "base/error.h"
#include "base/hardware.h"
#include "base/integers.h"
#include "develop/solid_band.h"
#include "state/measures.h"

#include <math.h>
#include <stdio.h>

/* A bin's index has 32 bits, of which the devices need one for themselves. */
static const uint64_t MAX_BINS = 1u << 31;

enum {
    PROGRAM_BYTES = 32 << 20,      /* code, flames, and a batch of a state's rows */
    MOST_ENCODER_BYTES = 48 << 20, /* a picture file's writer, given at least as many of pixels */
    SPARE_ROWS = 3,                /* of bins, where a single one overfills a state's batch */
};

/* Planning leaves the rest of the free memory to other programs. */
static const double SHARE_OF_FREE = 0.9;

typedef struct {
    uint64_t bins;
    uint64_t host_bytes; /* beside the histogram */
    uint64_t bytes;      /* in all */
} Need;

/* A solid's shadow maps and the arrays in which it is developed, in bins' worth of memory. */
static uint64_t solid_extra(const Flame *flame, BinGrid grid, uint32_t margin)
{
    if (!flame_is_solid(flame))
        return 0;
    ShadowFrames frames = shadow_frames_of(flame);
    return grid_bin_count(shadow_grid(frames.count, frames.side)) +
           solid_band_bins(grid, (uint32_t)flame->sampling.supersample, margin);
}

static Need need_of(const Device *device, const Flame *flame, int rows, size_t pixel_size)
{
    uint32_t margin = (uint32_t)develop_margin(flame);
    BinGrid grid = grid_of_rows(flame, rows, margin);
    uint64_t pixel_bytes = (uint64_t)flame->camera.width * (uint64_t)rows * pixel_size;
    Need need = {
        .bins = (uint64_t)grid.width * grid.height,
        .host_bytes = PROGRAM_BYTES + pixel_bytes + least(pixel_bytes, MOST_ENCODER_BYTES) +
                      SPARE_ROWS * sizeof(Bin) * grid.width,
    };
    need.bytes = device->ops->memory_needed(device, need.bins + solid_extra(flame, grid, margin)) +
                 need.host_bytes;
    return need;
}

static uint64_t within_limit(const Device *device, uint64_t bytes)
{
    return device->memory_limit ? least(device->memory_limit, bytes) : bytes;
}

static bool fail_to_fit(const Device *device, const Flame *flame, int rows, Need need,
                        uint64_t allowed, cuflame_error *error)
{
    char cause[128];
    bool is_limit = device->memory_limit > 0 && allowed == device->memory_limit;
    if (need.bins > MAX_BINS)
        snprintf(cause, sizeof cause, "has too many bins for one histogram");
    else
        snprintf(cause, sizeof cause, "needs %.0f MiB, but %s %s %.0f MiB",
                 ceil((double)need.bytes / 0x1p20),
                 is_limit ? "the memory limit" : device->info.name, is_limit ? "is" : "can give",
                 (double)allowed / 0x1p20);
    return fail(error, CUFLAME_OUT_OF_MEMORY, "%s, the size %dx%d at supersample %d %s",
                rows == flame->camera.height ? "in one piece" : "even in strips",
                flame->camera.width, flame->camera.height, flame->sampling.supersample, cause);
}

bool memory_check(const Device *device, const Flame *flame, int rows, size_t pixel_size,
                  cuflame_error *error)
{
    Need need = need_of(device, flame, rows, pixel_size);
    uint64_t allowed = within_limit(device, device->info.memory);
    return (need.bins <= MAX_BINS && need.bytes <= allowed) ||
           fail_to_fit(device, flame, rows, need, allowed, error);
}

/* What can be had just now. The host's share matters for a GPU that has more than its host. */
typedef struct {
    uint64_t bytes, host_bytes;
} Supply;

static Supply supply_up_to(const Device *device, uint64_t bytes)
{
    return (Supply){within_limit(device, bytes), hardware_memory() / 2};
}

static Supply supply_of(Device *device)
{
    double free_bytes = (double)device->ops->memory_available(device);
    return supply_up_to(device, (uint64_t)(SHARE_OF_FREE * free_bytes));
}

static bool check_supply(const Device *device, const Flame *flame, int rows, size_t pixel_size,
                         Supply supply, cuflame_error *error)
{
    Need need = need_of(device, flame, rows, pixel_size);
    if (need.bins > MAX_BINS || need.bytes > supply.bytes)
        return fail_to_fit(device, flame, rows, need, supply.bytes, error);
    return need.host_bytes <= supply.host_bytes ||
           fail(error, CUFLAME_OUT_OF_MEMORY, "the pixels of %dx%d would fill the host's memory",
                flame->camera.width, rows);
}

bool memory_is_modest(const Device *device, const Flame *flame, size_t pixel_size)
{
    return check_supply(device, flame, flame->camera.height, pixel_size,
                        supply_up_to(device, device->unasked_memory), NULL);
}

int memory_rows_that_fit(Device *device, const Flame *flame, size_t pixel_size,
                         cuflame_error *error)
{
    Supply supply = supply_of(device);
    if (!check_supply(device, flame, 1, pixel_size, supply, error))
        return 0;
    int fits = 1, too_many = flame->camera.height + 1;
    while (too_many - fits > 1) {
        int rows = (fits + too_many) / 2;
        *(check_supply(device, flame, rows, pixel_size, supply, NULL) ? &fits : &too_many) = rows;
    }
    return fits;
}

void cuflame_device_limit_memory(cuflame_device *device, uint64_t bytes)
{
    device->memory_limit = bytes;
}

bool cuflame_render_fits(cuflame_device *device, const cuflame_flame *flame,
                         cuflame_pixel_format format, cuflame_error *why_not)
{
    return cuflame_flame_validate(flame, why_not) &&
           check_supply(device, flame, flame->camera.height, cuflame_pixel_size(format),
                        supply_of(device), why_not);
}
