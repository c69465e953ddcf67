/* The steps of a batch's job. One that fails fills in the result's `error`. */
#pragma once

#include "batch.h"

/* Loads the flame, and makes sure that its outputs can be written. */
bool picture_prepare(Batch *batch, Result *result);

typedef enum { PICTURE_MADE, PICTURE_FAILED, PICTURE_NEEDS_STRIPS } PictureOutcome;

/* Renders the result's `image`, and saves its state. A failure may leave an image that is still
 * to be written: after an interrupt, or if only the state was lost. */
PictureOutcome picture_make(Batch *batch, Result *result);

/* Writes the result's `image`. */
bool picture_deliver(const Batch *batch, Result *result);

/* In place of both, for a picture that does not fit: renders it in strips, into its output. */
bool picture_print(Batch *batch, Result *result);
