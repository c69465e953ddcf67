/* The one reduction: sum, minimum and maximum, accurate for any number of terms. */
#pragma once

#include "kernel/histogram.h"

typedef struct {
    double sum;
    double lost; /* what rounding has dropped from `sum` */
    double low, high;
    uint64_t nonzero;
} Summary;

/* A rectangle of values in memory: doubles, or the hits of bins. */
typedef struct {
    const void *first;
    uint64_t columns, rows, pitch;
    bool of_bins;
    bool of_solid; /* whose bins each count as one hit or none */
} Series;

KERNEL_FUNCTION Series series_of_values(const double *values, uint64_t count)
{
    Series series = {values, count, 1, count, false, false};
    return series;
}

/* The bins that lie `margin` inside the grid's edges. */
KERNEL_FUNCTION Series series_of_hits(const Bin *bins, BinGrid grid, uint32_t margin, bool of_solid)
{
    Series series = {bins + (uint64_t)margin * grid.width + margin,
                     grid.width - 2 * margin,
                     grid.height - 2 * margin,
                     grid.width,
                     true,
                     of_solid};
    return series;
}

KERNEL_FUNCTION Summary summary_empty(void)
{
    Summary summary = {0, 0, 1.7976931348623157e308, -1.7976931348623157e308, 0};
    return summary;
}

KERNEL_FUNCTION Summary summary_merge(Summary a, Summary b)
{
    /* Knuth's two-sum gives the rounding error of the addition exactly. */
    double sum = a.sum + b.sum;
    double from_b = sum - a.sum;
    double lost = (a.sum - (sum - from_b)) + (b.sum - from_b);
    Summary merged = {sum, a.lost + b.lost + lost, b.low < a.low ? b.low : a.low,
                      b.high > a.high ? b.high : a.high, a.nonzero + b.nonzero};
    return merged;
}

KERNEL_FUNCTION Summary summary_add(Summary summary, double value)
{
    Summary one = {value, 0, value, value, value != 0};
    return summary_merge(summary, one);
}

KERNEL_FUNCTION double summary_total(Summary summary)
{
    return summary.sum + summary.lost;
}

/* Takes in every `step`th value from `first` to before `end`, counting row by row. */
KERNEL_FUNCTION Summary summarize(const Series *series, uint64_t first, uint64_t end, uint64_t step)
{
    Summary summary = summary_empty();
    uint64_t row = first / series->columns, column = first % series->columns;
    uint64_t row_step = step / series->columns, column_step = step % series->columns;
    for (uint64_t i = first; i < end; i += step) {
        uint64_t at = row * series->pitch + column;
        double value = series->of_bins
                           ? (double)((const Bin *)series->first)[at].sums[3] * (1.0 / FULL_HIT)
                           : ((const double *)series->first)[at];
        summary = summary_add(summary, series->of_solid ? (double)(value > 0) : value);
        row += row_step;
        column += column_step;
        if (column >= series->columns) {
            column -= series->columns;
            row++;
        }
    }
    return summary;
}
