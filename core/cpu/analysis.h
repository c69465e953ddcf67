/* The CPU device's operations for the analysis, as in DeviceOps. */
#pragma once

#include "program/device.h"

bool cpu_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                   cuflame_error *error);
bool cpu_find_nearest(Device *device, Places from, Places to, double *squares,
                      cuflame_error *error);
