/* The way of a picture's strips, straight into its output. */
#pragma once

#include "batch.h"
#include "cuflame.h"

/* Waits until the picture before is written and gone. False if the batch is to end. */
typedef bool TurnWaiter(void *user);

typedef struct {
    Batch *batch;
    Result *result;
    TurnWaiter *wait_turn;
    void *user;
    cuflame_writer *writer; /* NULL until the first strip */
} StripOutput;

/* Has the request send its strips here. */
void strip_output_attach(StripOutput *output, cuflame_request *request);

/* After a stop, gives the finished strips the name of the result's `partial_output`. */
bool strip_output_keep_so_far(StripOutput *output, cuflame_error *error);

/* Removes a file that is not whole. */
void strip_output_close(StripOutput *output);
