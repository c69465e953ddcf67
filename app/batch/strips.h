/* A picture that does not fit in one piece, rendered in strips straight into its output. */
#pragma once

#include "batch.h"

/* It lasts through all the devices that try the picture. */
typedef struct {
    Batch *batch;
    Result *result;
    cuflame_writer *writer;
    int rows_rendered;  /* by this device */
    int rows_given;     /* to the output; more than those, after a device has failed */
    cuflame_error lost; /* why the output takes no more */
} Strips;

/* Call it for each device. A file is begun anew. A stream cannot take back its rows: then this
 * returns true, and only `strips_render` can give it the rest. */
bool strips_rewind(Strips *strips);

/* Fails if the device does, or on a stop. A picture or a state that cannot be written goes into
 * `losses`, and the other is finished. */
bool strips_render(Strips *strips, cuflame_device *device, cuflame_print_losses *losses,
                   cuflame_error *error);

/* After a stop, gives the finished strips the name of the result's `partial_output`. */
bool strips_keep_so_far(Strips *strips, cuflame_error *error);

void strips_free(Strips *strips);
