/* A row of bins as few bytes, without loss. docs/state-format.md describes the code. */
#pragma once

#include "kernel/histogram.h"

#include <stddef.h>

/* The most bytes that a row can take. */
size_t row_code_bound(uint32_t columns);

/* Returns the number of bytes. */
size_t row_encode(const Bin *bins, uint32_t columns, uint8_t *bytes);

/* How a stored word joins the one that is there. */
typedef enum {
    JOIN_BY_SUM,
    JOIN_BY_MAXIMUM,       /* in a solid's bins */
    JOIN_HALVES_BY_MAXIMUM /* in its shadow maps */
} Joining;

/* How a stored row lies in one of another margin and unit. */
typedef struct {
    uint32_t stored_columns, columns; /* their middles meet */
    double scale;                     /* of sums */
    Joining joining;
} RowMapping;

/* Adds a stored row to `bins`. Fails if the bytes are not exactly one row. */
bool row_decode_and_add(const uint8_t *bytes, size_t size, RowMapping mapping, Bin *bins);
