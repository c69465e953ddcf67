/* Statistics on a device. The first failure is kept, and every later figure is then meaningless,
 * so that a caller can work straight through and look at `failed` once. */
#pragma once

#include "program/device.h"

typedef struct {
    Device *device;
    bool owns_device;
    cuflame_error *error;
    bool failed;
    double *values; /* room for the caller to list what is to be summed */
    double *ranked;
} Calculator;

/* Both arrays get `capacity` places. Without a device it works on the calling thread. On failure
 * it is still fit for calculator_close, which returns whether all went well. */
bool calculator_open(Calculator *calculator, Device *device, size_t capacity, cuflame_error *error);
bool calculator_close(Calculator *calculator);

/* Zeroed memory for free(), or NULL after any failure. */
void *calculator_allocate(Calculator *calculator, size_t count, size_t size);

Summary calculate_summary(Calculator *calculator, const double *values, size_t count);
/* NaN of no values. */
double calculate_mean(Calculator *calculator, const double *values, size_t count);
/* The value that this share of them lies below. There must be some, and none NaN. */
double calculate_quantile(Calculator *calculator, const double *values, size_t count, double share);

/* As in DeviceOps. */
void calculate_svds(Calculator *calculator, const Matrix3 *matrices, size_t count, Svd3 *svds);
void calculate_nearest(Calculator *calculator, Places from, Places to, double *squares);
