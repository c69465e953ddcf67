/* Shows a device the requests that are to come, and flies their pilots, on threads of their own.
 * Whatever goes wrong here is left for the request's run to find and report. */
#include "base/parallel.h"
#include "device/choice.h"
#include "render/sampler.h"

#include <pthread.h>
#include <stdlib.h>

/* An eighth of a compilation holds a lock of NVRTC's, so more threads would only wait. */
enum { MAX_WORKERS = 8 };

enum { MAX_WAITING = 64 };

typedef struct {
    Request request;
    Flame *flame; /* NULL, or the request's own copy */
} Coming;

struct cuflame_look_ahead {
    Device *device;
    int most_workers;

    pthread_mutex_t lock;
    pthread_cond_t has_news;
    Coming ring[MAX_WAITING];
    int first, waiting;
    pthread_t workers[MAX_WORKERS];
    int worker_count, idle_count;
    bool is_ending;
};

static bool is_ending(void *user)
{
    cuflame_look_ahead *ahead = user;
    pthread_mutex_lock(&ahead->lock);
    bool ends = ahead->is_ending;
    pthread_mutex_unlock(&ahead->lock);
    return ends;
}

static bool may_be_compiled(const Device *device, const Workload *workload)
{
    return workload->dispatch == CUFLAME_DISPATCH_AUTO
               ? workload->kernel_samples >= device->least_kernel_samples
               : workload->dispatch == CUFLAME_DISPATCH_JIT;
}

static Patience patience_of(cuflame_look_ahead *ahead)
{
    return (Patience){.stopped = is_ending, .user = ahead};
}

static void foresee_kernel(cuflame_look_ahead *ahead, Subject *subject, const cuflame_goal *goal)
{
    Device *device = ahead->device;
    Workload workload = subject_workload(subject);
    workload.kernel_samples = goal_kernel_samples(goal, workload.kernel_samples);
    if (!may_be_compiled(device, &workload) || !subject_settle(subject, patience_of(ahead), NULL))
        return;
    Compiled compiled;
    HistogramShape any_shape = {{1, 1, 0}, .whole_height = 1, .supersample = 1};
    workload.compiled = &compiled;
    if (subject_compile(subject, any_shape, &compiled, NULL) && !is_ending(ahead))
        device->ops->foresee(device, &workload);
    compiled_release(&compiled);
}

/* What the pilot finds reaches the run through the animation's logbook. */
static void foresee_aim(cuflame_look_ahead *ahead, Subject *subject)
{
    if (!subject->logbook || subject->sampler == CUFLAME_SAMPLER_PLAIN ||
        !subject_settle(subject, patience_of(ahead), NULL))
        return;
    Compiled compiled;
    HistogramShape shape = subject_shape(subject);
    if (subject_compile(subject, shape, &compiled, NULL))
        sampler_settle(subject, ahead->device, &compiled, shape.whole_height, patience_of(ahead),
                       NULL);
    compiled_release(&compiled);
}

/* With the lock held. */
static Coming take_first(cuflame_look_ahead *ahead)
{
    Coming coming = ahead->ring[ahead->first];
    ahead->first = (ahead->first + 1) % MAX_WAITING;
    ahead->waiting--;
    return coming;
}

/* False once there will be no more. */
static bool await_next(cuflame_look_ahead *ahead, Coming *coming)
{
    pthread_mutex_lock(&ahead->lock);
    ahead->idle_count++;
    while (ahead->waiting == 0 && !ahead->is_ending)
        pthread_cond_wait(&ahead->has_news, &ahead->lock);
    ahead->idle_count--;
    bool goes_on = !ahead->is_ending;
    if (goes_on)
        *coming = take_first(ahead);
    pthread_mutex_unlock(&ahead->lock);
    return goes_on;
}

static void *work(void *ahead)
{
    for (Coming coming; await_next(ahead, &coming);) {
        Subject subject;
        if (subject_open(&subject, &coming.request, NULL)) {
            foresee_kernel(ahead, &subject, &coming.request.goal);
            foresee_aim(ahead, &subject);
        }
        subject_release(&subject);
        cuflame_flame_free(coming.flame);
    }
    return NULL;
}

cuflame_look_ahead *cuflame_look_ahead_new(const cuflame_device_choice *choice)
{
    Device *device = choice_first_device(choice);
    cuflame_look_ahead *ahead = device && device->ops->foresee ? malloc(sizeof *ahead) : NULL;
    if (!ahead)
        return NULL;
    int threads = parallel_threads(choice_threads(choice));
    *ahead = (cuflame_look_ahead){.device = device,
                                  .most_workers = threads < MAX_WORKERS ? threads : MAX_WORKERS,
                                  .lock = PTHREAD_MUTEX_INITIALIZER,
                                  .has_news = PTHREAD_COND_INITIALIZER};
    return ahead;
}

void cuflame_look_ahead_add(cuflame_look_ahead *ahead, const cuflame_request *request)
{
    if (!ahead || !request || request->state)
        return;
    Coming coming = {*request, request->flame ? cuflame_flame_copy(request->flame) : NULL};
    coming.request.flame = coming.flame;
    pthread_mutex_lock(&ahead->lock);
    /* If so many wait, the run of the first has most likely begun. */
    if (ahead->waiting == MAX_WAITING)
        cuflame_flame_free(take_first(ahead).flame);
    ahead->ring[(ahead->first + ahead->waiting++) % MAX_WAITING] = coming;
    if (ahead->waiting > ahead->idle_count && ahead->worker_count < ahead->most_workers &&
        pthread_create(&ahead->workers[ahead->worker_count], NULL, work, ahead) == 0)
        ahead->worker_count++;
    pthread_cond_signal(&ahead->has_news);
    pthread_mutex_unlock(&ahead->lock);
}

void cuflame_look_ahead_free(cuflame_look_ahead *ahead)
{
    if (!ahead)
        return;
    pthread_mutex_lock(&ahead->lock);
    ahead->is_ending = true;
    pthread_cond_broadcast(&ahead->has_news);
    pthread_mutex_unlock(&ahead->lock);
    for (int i = 0; i < ahead->worker_count; i++)
        pthread_join(ahead->workers[i], NULL);
    while (ahead->waiting > 0)
        cuflame_flame_free(take_first(ahead).flame);
    pthread_cond_destroy(&ahead->has_news);
    pthread_mutex_destroy(&ahead->lock);
    free(ahead);
}
