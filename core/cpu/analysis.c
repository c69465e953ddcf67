/* The CPU device's operations for the analysis. */
#include "cpu/cpu_device.h"

#include "base/integers.h"
#include "base/parallel.h"
#include "kernel/jacobi.h"
#include "kernel/nearest.h"

enum { ITEMS_PER_TASK = 1024 };

typedef struct {
    const Matrix3 *matrices;
    size_t count;
    Svd3 *svds;
} Decomposing;

static void decompose_some(void *context, size_t task, MAYBE_UNUSED int thread)
{
    const Decomposing *work = context;
    for (size_t i = task * ITEMS_PER_TASK; i < least((task + 1) * ITEMS_PER_TASK, work->count); i++)
        work->svds[i] = jacobi_svd(work->matrices[i]);
}

bool cpu_decompose(Device *device, const Matrix3 *matrices, size_t count, Svd3 *svds,
                   MAYBE_UNUSED cuflame_error *error)
{
    parallel_for(((CpuDevice *)device)->threads, divide_up(count, ITEMS_PER_TASK), decompose_some,
                 &(Decomposing){matrices, count, svds});
    return true;
}

typedef struct {
    Positions from, to;
    double *squares;
} Searching;

static void search_some(void *context, size_t task, MAYBE_UNUSED int thread)
{
    const Searching *work = context;
    size_t end = least((task + 1) * ITEMS_PER_TASK, work->from.count);
    for (size_t i = task * ITEMS_PER_TASK; i < end; i++)
        work->squares[i] = nearest_square(work->from.first[i], work->to);
}

bool cpu_find_nearest(Device *device, Positions from, Positions to, double *squares,
                      MAYBE_UNUSED cuflame_error *error)
{
    parallel_for(((CpuDevice *)device)->threads, divide_up(from.count, ITEMS_PER_TASK), search_some,
                 &(Searching){from, to, squares});
    return true;
}
