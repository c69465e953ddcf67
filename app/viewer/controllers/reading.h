/* Reads a file or a text of flames as the command line says, at once or on a worker. */
#pragma once

#include "inputs.h"
#include "overrides.h"
#include "stamp.h"
#include "worker.h"

typedef struct {
    Picking picking; /* of the flame to start at; the others are read too */
    Overrides overrides;
} ReadSettings;

typedef struct {
    Task base;
    const ReadSettings *settings;
    char *path, *xml; /* one of them, from malloc */

    struct stat stamp;    /* of the file */
    cuflame_pack *flames; /* NULL after a failure */
} ReadTask;

/* Does the task on this thread. */
bool read_now(ReadTask *task);
/* The task's `finish` takes over the flames and the string. */
void read_later(Worker *worker, ReadTask task);
