/* The steps of a batch's assignment, once its flame is loaded. One that fails fills in the result's
 * `error`. */
#pragma once

#include "batch.h"
#include "strip_output.h"

/* Renders the result's image and saves its state. A picture that does not fit is rendered in
 * strips, which go after a call of `wait_turn` straight to its output. A failure may leave an
 * image that is still to be written: after an interrupt, or if only the state was lost. */
bool picture_make(Batch *batch, Result *result, TurnWaiter *wait_turn, void *user);

/* Much the same picture, at the size of a cell of the contact sheet. */
bool picture_make_thumbnail(Batch *batch, Result *result);

void picture_warn_if_blank(Result *result);

/* Writes the result's image. */
bool picture_deliver(const Batch *batch, Result *result);
