#include "analysis/device_stats.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool stats_open(DeviceStats *stats, Device *device, size_t capacity, cuflame_error *error)
{
    *stats = (DeviceStats){.device = device ? device : cpu_device_open(1, error),
                           .owns_device = !device,
                           .error = error};
    stats->failed = !stats->device;
    stats->values = stats_allocate(stats, capacity, sizeof(double));
    stats->ranked = stats_allocate(stats, capacity, sizeof(double));
    return !stats->failed;
}

bool stats_close(DeviceStats *stats)
{
    if (stats->owns_device)
        cuflame_device_free(stats->device);
    free(stats->values);
    free(stats->ranked);
    return !stats->failed;
}

void *stats_allocate(DeviceStats *stats, size_t count, size_t size)
{
    if (stats->failed)
        return NULL;
    void *memory = calloc(count + 1, size);
    stats->failed = !memory && !fail_out_of_memory(stats->error);
    return memory;
}

Summary stats_summary(DeviceStats *stats, const double *values, size_t count)
{
    Device *device = stats->device;
    Summary summary = summary_empty();
    if (!stats->failed && count > 0)
        stats->failed = !device->ops->summarize(device, values, count, &summary, stats->error);
    return summary;
}

double stats_mean(DeviceStats *stats, const double *values, size_t count)
{
    return count > 0 ? summary_total(stats_summary(stats, values, count)) / (double)count
                     : (double)NAN;
}

/* Hoare's selection: partitions about the value at `rank` until that place is settled. */
static double select_rank(double *values, ptrdiff_t count, ptrdiff_t rank)
{
    for (ptrdiff_t low = 0, high = count - 1; low < high;) {
        double pivot = values[rank];
        ptrdiff_t up = low, down = high;
        while (up <= down) {
            while (values[up] < pivot)
                up++;
            while (values[down] > pivot)
                down--;
            if (up <= down) {
                double swapped = values[up];
                values[up++] = values[down];
                values[down--] = swapped;
            }
        }
        low = down < rank ? up : low;
        high = up > rank ? down : high;
    }
    return values[rank];
}

double stats_quantile(DeviceStats *stats, const double *values, size_t count, double share)
{
    memcpy(stats->ranked, values, count * sizeof *values);
    return select_rank(stats->ranked, (ptrdiff_t)count, lround(share * (double)(count - 1)));
}

void stats_svds(DeviceStats *stats, const Matrix3 *matrices, size_t count, Svd3 *svds)
{
    Device *device = stats->device;
    if (!stats->failed)
        stats->failed = !device->ops->decompose(device, matrices, count, svds, stats->error);
}

void stats_nearest(DeviceStats *stats, Positions from, Positions to, double *squares)
{
    Device *device = stats->device;
    if (!stats->failed)
        stats->failed = !device->ops->find_nearest(device, from, to, squares, stats->error);
}
