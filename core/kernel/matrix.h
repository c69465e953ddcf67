/* What the analysis hands to a device. Always in double, whatever `real` is. */
#pragma once

#include "kernel/compiler.h"

typedef struct {
    double at[3][3]; /* row, column */
} Matrix3;

/* The matrix takes row k of `right` to values[k] times row k of `left`. The rows of each are
 * orthonormal, and the values descend to no less than zero. */
typedef struct {
    Matrix3 left, right;
    double values[3];
} Svd3;

typedef struct {
    double x, y, z;
} Position;

typedef struct {
    const Position *first;
    uint64_t count;
} Positions;
