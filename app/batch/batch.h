/* Makes a list of pictures: names them, picks this run's share, renders each while the one before
 * is written, and reports on them in order.
 *
 * A command calls `batch_open` once its options are parsed, reads its files and adds the jobs,
 * and ends with `batch_run`. */
#pragma once

#include "contact_sheet.h"
#include "destination.h"
#include "engine.h"
#include "long_render.h"
#include "output_names.h"

typedef struct {
    int index, count; /* a count of 0 means that it was not given */
} Shard;

typedef struct {
    Destination destination; /* DESTINATION_OPTIONS */
    EngineSettings engine;   /* DEVICE_OPTIONS and KERNEL_OPTIONS */
    LongSettings lengthy;    /* LIMIT_OPTIONS and STATE_OPTIONS */
    bool skip_existing;      /* from here on, BATCH_OPTIONS */
    Shard shard;
    const char *contact_sheet;
    bool json, quiet;
} BatchSettings;

extern const Option BATCH_OPTIONS[];

typedef struct Batch Batch;

/* What differs between commands. Each step is given `user` and the result in the making. One that
 * fails fills in the result's `error`. */
typedef struct {
    void *user;
    /* Sets the result's `flame`, and may set its `state`, add warnings and change its `options`. */
    bool (*load)(void *user, Result *result);
    /* NULL, or what takes the place of cuflame_render_start. */
    cuflame_render *(*start)(void *user, Result *result, cuflame_device *device);
    /* NULL, or what takes the place of a picture file. Every job's output is then the path of -o,
     * and the first failure ends the batch. It is called in the jobs' order, on another thread. */
    bool (*deliver)(void *user, Result *result);
} BatchSteps;

struct Batch {
    BatchSettings settings;
    Engine engine;
    Jobs jobs;   /* for the command to fill */
    Names names; /* the jobs' files are protected; the command may protect others */

    /* The rest belongs to batch_run. */
    const BatchSteps *steps;
    bool has_one_output; /* a stream or a video, which takes every picture */
    ContactSheet *sheet;
    double started;
    size_t share_size, begun, counts[RESULT_KINDS];
    size_t passed_over; /* of those begun, how many took no time */
};

/* Ends the program if the options do not go together, and otherwise opens the device. Where
 * `deliver` will be used, set the destination's format first. */
Batch batch_open(const BatchSettings *settings, const Command *command);

/* Makes the pictures, frees the batch and returns the exit status. */
int batch_run(Batch *batch, const BatchSteps *steps);
