/* The steps of a batch's job, once its flame is loaded. One that fails fills in the result's
 * `error`. */
#pragma once

#include "batch.h"

/* Waits until the picture before is written and gone. False if the batch is to end. */
typedef bool TurnWaiter(void *user);

/* Renders the result's `image` and saves its state. A picture that does not fit is rendered in
 * strips, after a call of `wait_turn`, and goes straight to its output. A failure may leave an
 * image that is still to be written: after an interrupt, or if only the state was lost. */
bool picture_make(Batch *batch, Result *result, TurnWaiter *wait_turn, void *user);

void picture_warn_if_blank(Result *result);

/* Writes the result's `image`. */
bool picture_deliver(const Batch *batch, Result *result);
