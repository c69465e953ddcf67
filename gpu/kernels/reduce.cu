/* The reduction. Each block leaves one Summary, and the host merges those in order. */
#include "kernel/summary.h"
#include "kernels/launch.h"

extern "C" __global__ void summarize_series(const __grid_constant__ Series series, Summary *parts)
{
    __shared__ Summary summaries[SUMMARY_THREADS];
    summaries[threadIdx.x] = summarize(&series, blockIdx.x * SUMMARY_THREADS + threadIdx.x,
                                       series.columns * series.rows, gridDim.x * SUMMARY_THREADS);
    for (uint32_t half = SUMMARY_THREADS / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            summaries[threadIdx.x] =
                summary_merge(summaries[threadIdx.x], summaries[threadIdx.x + half]);
    }
    if (threadIdx.x == 0)
        parts[blockIdx.x] = summaries[0];
}
