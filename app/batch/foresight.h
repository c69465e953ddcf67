/* Names a batch's next pictures to the library, which compiles their kernels meanwhile. */
#pragma once

#include "batch.h"

typedef struct {
    const Batch *batch;
    cuflame_look_ahead *ahead; /* NULL if there is nothing to gain */
    size_t stride;             /* from one assignment of the batch's share to the next */
    size_t next;               /* the first that has not been named */
} Foresight;

Foresight foresight_open(const Batch *batch, size_t first, size_t stride);

/* Call it as each assignment's turn comes. */
void foresight_advance(Foresight *foresight, size_t current);

/* Before the batch's devices are freed. */
void foresight_close(Foresight *foresight);
