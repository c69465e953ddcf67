#include "analysis/calculator.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool calculator_open(Calculator *calculator, Device *device, size_t capacity, cuflame_error *error)
{
    *calculator = (Calculator){.device = device ? device : cpu_device_open(1, error),
                               .owns_device = !device,
                               .error = error};
    calculator->failed = !calculator->device;
    calculator->values = calculator_allocate(calculator, capacity, sizeof(double));
    calculator->ranked = calculator_allocate(calculator, capacity, sizeof(double));
    return !calculator->failed;
}

bool calculator_close(Calculator *calculator)
{
    if (calculator->owns_device)
        cuflame_device_free(calculator->device);
    free(calculator->values);
    free(calculator->ranked);
    return !calculator->failed;
}

void *calculator_allocate(Calculator *calculator, size_t count, size_t size)
{
    if (calculator->failed)
        return NULL;
    void *memory = calloc(count + 1, size);
    calculator->failed = !memory && !fail_out_of_memory(calculator->error);
    return memory;
}

Summary calculate_summary(Calculator *calculator, const double *values, size_t count)
{
    Device *device = calculator->device;
    Summary summary = summary_empty();
    if (!calculator->failed && count > 0)
        calculator->failed =
            !device->ops->summarize(device, values, count, &summary, calculator->error);
    return summary;
}

double calculate_mean(Calculator *calculator, const double *values, size_t count)
{
    return count > 0 ? summary_total(calculate_summary(calculator, values, count)) / (double)count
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

double calculate_quantile(Calculator *calculator, const double *values, size_t count, double share)
{
    memcpy(calculator->ranked, values, count * sizeof *values);
    return select_rank(calculator->ranked, (ptrdiff_t)count, lround(share * (double)(count - 1)));
}

void calculate_svds(Calculator *calculator, const Matrix3 *matrices, size_t count, Svd3 *svds)
{
    Device *device = calculator->device;
    if (!calculator->failed)
        calculator->failed =
            !device->ops->decompose(device, matrices, count, svds, calculator->error);
}

void calculate_nearest(Calculator *calculator, Places from, Places to, double *squares)
{
    Device *device = calculator->device;
    if (!calculator->failed)
        calculator->failed =
            !device->ops->find_nearest(device, from, to, squares, calculator->error);
}
