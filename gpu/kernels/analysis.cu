/* The batched Jacobi SVD and the all-pairs minimum, with one thread for each result. */
#include "kernel/jacobi.h"
#include "kernel/nearest.h"

extern "C" __global__ void decompose(const Matrix3 *matrices, uint64_t count, Svd3 *svds)
{
    uint64_t i = (uint64_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        svds[i] = jacobi_svd(matrices[i]);
}

/* A warp's threads read the same one of `to` at once, which the cache serves as one load. */
extern "C" __global__ void find_nearest(Positions from, Positions to, double *squares)
{
    uint64_t i = (uint64_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < from.count)
        squares[i] = nearest_square(from.first[i], to);
}
