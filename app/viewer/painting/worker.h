/* A thread that does slow tasks in order, so that the window never waits. It owns an engine. */
#pragma once

#include "engine.h"

#include <stdatomic.h>

typedef struct Worker Worker;
typedef struct Task Task;

/* The first member of a struct from malloc that holds a task's input and its result. Between
 * worker_submit and `finish` the window's thread may touch only its atomic members. */
struct Task {
    bool (*run)(Task *task, Worker *worker); /* on the worker's thread; fills in `error` */
    void (*finish)(Task *task);              /* on the window's; the worker then frees the task */
    atomic_bool cancelled;                   /* a hint to `run` */
    bool succeeded;
    cuflame_error error;
    bool done;
    Task *next;
};

/* Takes over an engine that is open. */
Worker *worker_new(Engine engine);
/* Opens its engine only when a task asks for it. The settings must outlive the worker. */
Worker *worker_new_lazy(const EngineSettings *settings);
/* Cancels and finishes the tasks that are left. */
void worker_free(Worker *worker);

/* An event wakes the window's thread when the task is done. */
void worker_submit(Worker *worker, Task *task);
/* Finishes the tasks that are done, and returns whether there were any. */
bool worker_collect(Worker *worker);
/* The oldest task that is not finished, or NULL. */
Task *worker_current(const Worker *worker);

/* For `run` alone: engine_run, with the task as the work's user. Cancelling the task also stops the
 * slow calls on the device that have no progress function. */
bool worker_use_device(Worker *worker, DeviceWork *work);
