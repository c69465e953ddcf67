/* The two halves of a batch's job. */
#pragma once

#include "batch.h"

/* Renders the result's `image`. After an interrupt it fails, but may leave the picture so far. */
bool picture_make(Batch *batch, Result *result);

/* Renders the result's `preview`, with sides of at most `longest`, or adds a warning. */
void picture_preview(Batch *batch, Result *result, int longest);

/* Writes the result's `image`. */
bool picture_deliver(const Batch *batch, Result *result);
