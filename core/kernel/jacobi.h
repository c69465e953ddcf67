/* The singular value decomposition of a 3x3 matrix, by two-sided Jacobi rotations. Every index is
 * a constant once the functions are inlined, so a GPU keeps all of it in registers. */
#pragma once

#include "kernel/matrix.h"

/* Convergence is quadratic: five sweeps are usual. */
enum { JACOBI_MAX_SWEEPS = 16 };

/* Beside the largest entry, less than this is rounding. */
#define JACOBI_THRESHOLD 4.5e-16

typedef struct {
    double cosine, sine;
} Rotation;

KERNEL_FUNCTION double magnitude_of(double x)
{
    return __builtin_fabs(x);
}

KERNEL_FUNCTION Rotation rotation_toward(double x, double y)
{
    Rotation rotation = {1, 0};
    if (y != 0) {
        double length = __builtin_sqrt(x * x + y * y);
        rotation.cosine = x / length;
        rotation.sine = y / length;
    }
    return rotation;
}

/* The smaller of the rotations that make the symmetric matrix [a b; b d] diagonal. */
KERNEL_FUNCTION Rotation rotation_to_diagonal(double a, double b, double d)
{
    if (b == 0)
        return rotation_toward(1, 0);
    double cotangent = (a - d) / (2 * b); /* of twice the angle */
    double cosecant = __builtin_sqrt(1 + cotangent * cotangent);
    return rotation_toward(1, 1 / (cotangent < 0 ? cotangent - cosecant : cotangent + cosecant));
}

KERNEL_FUNCTION void rotate_pair(double *first, double *second, Rotation by)
{
    double old_first = *first;
    *first = by.cosine * old_first + by.sine * *second;
    *second = by.cosine * *second - by.sine * old_first;
}

KERNEL_FUNCTION void rotate_rows(Matrix3 *m, int p, int q, Rotation by)
{
    for (int k = 0; k < 3; k++)
        rotate_pair(&m->at[p][k], &m->at[q][k], by);
}

/* Clears the entries (p, q) and (q, p) of `m`. Returns whether there was anything to clear. */
KERNEL_FUNCTION bool jacobi_clear(Matrix3 *m, Svd3 *svd, int p, int q)
{
    if (magnitude_of(m->at[p][q]) + magnitude_of(m->at[q][p]) <= JACOBI_THRESHOLD)
        return false;
    Rotation to_symmetric = rotation_toward(m->at[p][p] + m->at[q][q], m->at[q][p] - m->at[p][q]);
    rotate_rows(m, p, q, to_symmetric);
    rotate_rows(&svd->left, p, q, to_symmetric);

    Rotation to_diagonal = rotation_to_diagonal(m->at[p][p], m->at[p][q], m->at[q][q]);
    rotate_rows(m, p, q, to_diagonal);
    for (int k = 0; k < 3; k++)
        rotate_pair(&m->at[k][p], &m->at[k][q], to_diagonal);
    rotate_rows(&svd->left, p, q, to_diagonal);
    rotate_rows(&svd->right, p, q, to_diagonal);
    m->at[p][q] = m->at[q][p] = 0;
    return true;
}

KERNEL_FUNCTION void jacobi_order(Svd3 *svd, int p, int q)
{
    double value = svd->values[p];
    if (value < svd->values[q]) {
        svd->values[p] = svd->values[q];
        svd->values[q] = value;
        rotate_rows(&svd->left, p, q, rotation_toward(0, 1));
        rotate_rows(&svd->right, p, q, rotation_toward(0, 1));
    }
}

/* NaN if an entry is not finite. */
KERNEL_FUNCTION double largest_entry(const Matrix3 *m)
{
    double largest = 0, zero_if_finite = 0;
    for (int i = 0; i < 9; i++) {
        double size = magnitude_of(m->at[i / 3][i % 3]);
        largest = size > largest ? size : largest;
        zero_if_finite += 0 * size;
    }
    return largest + zero_if_finite;
}

/* A matrix that is not finite gives NaN for each value. */
KERNEL_FUNCTION Svd3 jacobi_svd(Matrix3 m)
{
    double scale = largest_entry(&m);
    Matrix3 identity = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Svd3 svd = {identity, identity, {scale, scale, scale}};
    if (!(scale > 0))
        return svd;
    for (int i = 0; i < 9; i++)
        m.at[i / 3][i % 3] /= scale;

    bool changed = true;
    for (int sweep = 0; changed && sweep < JACOBI_MAX_SWEEPS; sweep++) {
        changed = jacobi_clear(&m, &svd, 0, 1);
        changed |= jacobi_clear(&m, &svd, 0, 2);
        changed |= jacobi_clear(&m, &svd, 1, 2);
    }

    for (int k = 0; k < 3; k++) {
        svd.values[k] = magnitude_of(m.at[k][k]) * scale;
        for (int i = 0; i < 3; i++)
            svd.left.at[k][i] *= m.at[k][k] < 0 ? -1 : 1;
    }
    jacobi_order(&svd, 0, 1);
    jacobi_order(&svd, 1, 2);
    jacobi_order(&svd, 0, 1);
    return svd;
}
