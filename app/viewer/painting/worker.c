/* A thread that does slow tasks in order. */
#include "worker.h"

#include "basics.h"
#include "interrupt.h"

#include <stdlib.h>

struct Worker {
    SDL_Thread *thread;
    SDL_mutex *lock; /* guards `stopping`, the list and each task's `done` */
    SDL_cond *changed;
    bool stopping;
    Task *tasks; /* oldest first, so those that are done lead */
    Task *newest;
    Task *running;
    DeviceWork *device_work; /* of that task */
    Engine engine;
    const EngineSettings *unopened; /* or NULL */
};

/* NULL when the worker is to stop and has nothing left to do. */
static Task *wait_for_task(Worker *worker)
{
    SDL_LockMutex(worker->lock);
    Task *task;
    for (;;) {
        task = worker->tasks;
        while (task && task->done)
            task = task->next;
        if (task || worker->stopping)
            break;
        SDL_CondWait(worker->changed, worker->lock);
    }
    SDL_UnlockMutex(worker->lock);
    return task;
}

static int work(void *argument)
{
    Worker *worker = argument;
    for (Task *task; (task = wait_for_task(worker));) {
        worker->running = task;
        task->succeeded = task->run(task, worker);
        SDL_LockMutex(worker->lock);
        task->done = true;
        SDL_UnlockMutex(worker->lock);
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
    return 0;
}

static Worker *start(Worker settings)
{
    Worker *worker = allocated(malloc(sizeof *worker));
    *worker = settings;
    worker->lock = allocated(SDL_CreateMutex());
    worker->changed = allocated(SDL_CreateCond());
    worker->thread = allocated(SDL_CreateThread(work, "worker", worker));
    return worker;
}

Worker *worker_new(Engine engine)
{
    return start((Worker){.engine = engine});
}

Worker *worker_new_lazy(const EngineSettings *settings)
{
    return start((Worker){.unopened = settings});
}

void worker_free(Worker *worker)
{
    SDL_LockMutex(worker->lock);
    worker->stopping = true;
    for (Task *task = worker->tasks; task; task = task->next)
        task->cancelled = true;
    SDL_CondSignal(worker->changed);
    SDL_UnlockMutex(worker->lock);

    SDL_WaitThread(worker->thread, NULL);
    worker_collect(worker);
    engine_close(&worker->engine);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

void worker_submit(Worker *worker, Task *task)
{
    SDL_LockMutex(worker->lock);
    if (worker->tasks)
        worker->newest->next = task;
    else
        worker->tasks = task;
    worker->newest = task;
    SDL_CondSignal(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

static Task *take_done_task(Worker *worker)
{
    SDL_LockMutex(worker->lock);
    Task *task = worker->tasks && worker->tasks->done ? worker->tasks : NULL;
    if (task)
        worker->tasks = task->next;
    SDL_UnlockMutex(worker->lock);
    return task;
}

bool worker_collect(Worker *worker)
{
    bool any = false;
    for (Task *task; (task = take_done_task(worker)); any = true) {
        task->finish(task);
        free(task);
    }
    return any;
}

Task *worker_current(const Worker *worker)
{
    return worker->tasks; /* only the calling thread ever changes it */
}

static Engine *engine_of(Worker *worker)
{
    if (worker->unopened) {
        worker->engine = engine_open(worker->unopened);
        /* The first engine has said why it is the CPU. */
        if (worker->engine.device)
            worker->engine.failure.status = CUFLAME_OK;
        worker->unopened = NULL;
    }
    return &worker->engine;
}

static bool is_stopped(void *user)
{
    const Worker *worker = user;
    return worker->running->cancelled || interrupted();
}

static bool work_heedfully(void *user, cuflame_device *device, cuflame_error *error)
{
    Worker *worker = user;
    cuflame_device_heed(device, is_stopped, worker);
    return worker->device_work(worker->running, device, error);
}

bool worker_use_device(Worker *worker, DeviceWork *device_work)
{
    worker->device_work = device_work;
    return engine_run(engine_of(worker), work_heedfully, worker, &worker->running->error);
}
