/* Statistics on a device. The first failure is kept, and every later figure is then meaningless,
 * so that a caller can work straight through and look at `failed` once. */
#pragma once

#include "device/device.h"

typedef struct {
    Device *device;
    bool owns_device;
    cuflame_error *error;
    bool failed;
    double *values; /* room for the caller to list what is to be summed */
    double *ranked;
} DeviceStats;

/* Both arrays get `capacity` places. Without a device it works on the calling thread. On failure
 * it is still fit for stats_close, which returns whether all went well. */
bool stats_open(DeviceStats *stats, Device *device, size_t capacity, cuflame_error *error);
bool stats_close(DeviceStats *stats);

/* Zeroed memory for free(), or NULL after any failure. */
void *stats_allocate(DeviceStats *stats, size_t count, size_t size);

Summary stats_summary(DeviceStats *stats, const double *values, size_t count);
/* NaN of no values. */
double stats_mean(DeviceStats *stats, const double *values, size_t count);
/* The value that this share of them lies below. There must be some, and none NaN. */
double stats_quantile(DeviceStats *stats, const double *values, size_t count, double share);

/* As in DeviceOps. */
void stats_svds(DeviceStats *stats, const Matrix3 *matrices, size_t count, Svd3 *svds);
void stats_nearest(DeviceStats *stats, Positions from, Positions to, double *squares);
