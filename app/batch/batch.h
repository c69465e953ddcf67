/* A list of pictures to be made, and how far it has come.
 *
 * A command calls `batch_open` once its options are parsed, reads its files and adds the
 * assignments, and ends with `batch_run`. */
#pragma once

#include "batch_settings.h"
#include "contact_sheet.h"
#include "cuflame.h"
#include "output_names.h"
#include "result.h"

/* What differs between commands. */
typedef struct {
    void *user;
    /* Sets the result's `flame` and `original`, or its `error`. It may set its `state`, add
     * warnings and change its `options`. */
    bool (*load)(void *user, Result *result);
    /* About the flame that `load` will give, some pictures before its turn, for the caller to free;
     * or NULL. It may change the `settings` as `load` will, and does nothing that can be seen. */
    cuflame_flame *(*peek)(void *user, const Assignment *assignment, RenderSettings *settings);
    /* NULL, or the animation whose frames the assignments are, to render them with motion blur. */
    const cuflame_animation *blurred;
    /* NULL, or what takes the place of a picture file. Every assignment's output is then the path
     * of -o, and the first failure ends the batch. It gets all rows in order, on any thread. */
    bool (*take_rows)(void *user, const cuflame_image *rows, cuflame_error *error);
} BatchSteps;

typedef struct {
    BatchSettings settings;
    cuflame_device_choice *devices;
    Assignments assignments; /* for the command to fill */
    Names names; /* the assignments' files are protected; the command may protect others */

    /* The rest belongs to batch_run. */
    const BatchSteps *steps;
    char *picture_pattern, *state_pattern; /* NULL where there is nothing to name */
    bool has_warned_of_dispatch;
    bool has_one_output; /* a stream or a video, which takes every picture */
    bool is_streaming;   /* to a pipe or a device, be it a video */
    ContactSheet *sheet;
    double started;
    size_t share_size, begun, counts[RESULT_KINDS];
    size_t passed_over; /* of those begun, how many took no time */
} Batch;

/* Ends the program if the options do not go together or the palette cannot be had, and otherwise
 * opens the device. Where `take_rows` will be used, set the destination's format first. */
Batch batch_open(const BatchSettings *settings, const Command *command);
void batch_close(Batch *batch);

/* The command's `load`. */
bool batch_load(const Batch *batch, Result *result);

/* What is to be rendered, and to which goal. It borrows `flame`, unless the frames are blurred. */
cuflame_request *batch_request(const Batch *batch, const Assignment *assignment,
                               const cuflame_flame *flame, const RenderSettings *settings);

/* Shows how far the batch is, with this share of `assignment` done. False once it is to stop. */
bool batch_show_progress(const Batch *batch, const Assignment *assignment, double share);
