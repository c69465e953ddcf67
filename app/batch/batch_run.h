/* Makes a batch's pictures: names them, picks this run's share, renders each while the one before
 * is written, and reports on them in order. */
#pragma once

#include "batch.h"

/* Closes the batch, and returns the exit status. */
int batch_run(Batch *batch, const BatchSteps *steps);
