/* The two halves of a batch's job. */
#pragma once

#include "batch.h"

/* Renders the result's `image`. After an interrupt it fails, but may leave the picture so far. */
bool picture_make(Batch *batch, Result *result);

/* Writes the result's `image`. */
bool picture_deliver(const Batch *batch, Result *result);
