/* An assignment's picture as a file: the checks before the work, and what is written beside the
 * pixels. */
#pragma once

#include "batch.h"
#include "cuflame.h"

/* Makes sure that the picture and the state can be written and cost no other work. Under
 * --skip-existing it opens the state that an earlier run left, to be carried on. */
bool picture_prepare(const Batch *batch, Result *result);

/* Once at most, if another flame's picture is at the assignment's output. */
void picture_warn_of_overwriting(const Batch *batch, Result *result);

cuflame_writer *picture_open_writer(const Batch *batch, const Result *result, const char *path,
                                    cuflame_error *error);

/* Whether a part of the picture would be of use, after a stop. */
bool picture_wants_partial(const Batch *batch, const Result *result);

/* Sets the result's `partial_output`, after the path of the whole picture. */
void picture_name_partial(Batch *batch, Result *result, const char *whole);
