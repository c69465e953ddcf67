/* Room for the rows of bins that are coded side by side: 8 MiB of them, or one row. */
#pragma once

#include "cuflame.h"
#include "kernel/histogram.h"

typedef struct {
    Bin *bins;
    uint32_t columns, rows;
} RowBatch;

/* On failure the batch is still fit for row_batch_release, as one of all zeros is. */
bool row_batch_allocate(RowBatch *batch, uint32_t columns, cuflame_error *error);
void row_batch_release(RowBatch *batch);

/* The rows that it takes next, of those from `top` to before `end`. */
BinGrid row_batch_next(const RowBatch *batch, uint32_t top, uint32_t end);
