/* The CUDA device's operations for the analysis, as in DeviceOps. */
#pragma once

#include "program/device.h"

bool cuda_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                    cuflame_error *error);
bool cuda_find_nearest(Device *device, Places from, Places to, double *squares,
                       cuflame_error *error);
