/* A thread that does slow tasks in order. */
#include "worker.h"

#include "allocation.h"
#include "interrupt.h"
#include "message.h"

#include <SDL.h>
#include <stdlib.h>

struct Worker {
    SDL_Thread *thread;
    SDL_mutex *lock; /* guards `stopping`, the list and each task's `done` */
    SDL_cond *changed;
    bool stopping;
    Task *tasks; /* oldest first, so those that are done lead */
    Task *newest;
    Task *running;
    cuflame_device_choice *devices; /* NULL until they are needed, */
    const RenderSettings *settings; /* and then opened with these */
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
        task->succeeded = task->run(task);
        SDL_LockMutex(worker->lock);
        task->done = true;
        SDL_UnlockMutex(worker->lock);
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
    return 0;
}

static Worker *start(Worker initial)
{
    Worker *worker = allocated(malloc(sizeof *worker));
    *worker = initial;
    worker->lock = allocated(SDL_CreateMutex());
    worker->changed = allocated(SDL_CreateCond());
    worker->thread = allocated(SDL_CreateThread(work, "worker", worker));
    return worker;
}

Worker *worker_new(cuflame_device_choice *devices)
{
    return start((Worker){.devices = devices});
}

Worker *worker_new_lazy(const RenderSettings *settings)
{
    return start((Worker){.settings = settings});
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
    cuflame_device_choice_free(worker->devices);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

void worker_submit(Worker *worker, Task *task)
{
    task->worker = worker;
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

/* The devices that the program opened first have said why there is no GPU. */
static void print_news(void *user, cuflame_notice kind, const char *text)
{
    (void)user;
    if (kind != CUFLAME_NOTICE_NO_GPU)
        message("%s", text);
}

cuflame_device_choice *worker_devices(Worker *worker)
{
    if (!worker->devices) {
        worker->devices = devices_open(worker->settings);
        cuflame_device_choice_set_listener(worker->devices, print_news, NULL);
    }
    return worker->devices;
}

static bool is_stopped(void *user)
{
    const Worker *worker = user;
    return worker->running->cancelled || interrupted();
}

cuflame_request *worker_request(Worker *worker, const RenderSettings *settings)
{
    cuflame_request *request = request_new(settings);
    cuflame_request_set_stop(request, is_stopped, worker);
    return request;
}
