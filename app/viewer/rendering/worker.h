/* A thread that does slow tasks in order, on devices of its own, so the window never waits. */
#pragma once

#include "cuflame.h"
#include "render_settings.h"

#include <stdatomic.h>

typedef struct Worker Worker;
typedef struct Task Task;

/* The first member of a struct from malloc that holds a task's input and its result. Between
 * worker_submit and `finish` the window's thread may touch only its atomic members. */
struct Task {
    bool (*run)(Task *task);    /* on the worker's thread; fills in `error` */
    void (*finish)(Task *task); /* on the window's; the worker then frees the task */
    atomic_bool cancelled;      /* a hint to `run` */
    void *user;                 /* for `finish` */
    Worker *worker;             /* that it was submitted to */
    bool succeeded;
    cuflame_error error;
    bool done;
    Task *next;
};

/* Takes over the devices. */
Worker *worker_new(cuflame_device_choice *devices);
/* Opens its devices only when a task asks for them. The settings must outlive the worker. */
Worker *worker_new_lazy(const RenderSettings *settings);
/* Cancels and finishes the tasks that are left. */
void worker_free(Worker *worker);

/* An event wakes the window's thread when the task is done. */
void worker_submit(Worker *worker, Task *task);
/* Finishes the tasks that are done, and returns whether there were any. */
bool worker_collect(Worker *worker);
/* The oldest task that is not finished, or NULL. */
Task *worker_current(const Worker *worker);

/* These two are for `run` alone. The request, and a render that is started from it, stop whenever
 * the task that is running then is cancelled. */
cuflame_device_choice *worker_devices(Worker *worker);
cuflame_request *worker_request(Worker *worker, const RenderSettings *settings);
