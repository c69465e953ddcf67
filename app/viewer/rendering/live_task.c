/* Carries out a task of the live render, on the worker's thread. */
#include "live_task.h"

#include "clock.h"

#include <math.h>
#include <string.h>

/* A GPU's draft fits into one refresh of the screen. */
static const Pace CPU_PACE = {0.025, 64e4, 8e4, 3e7}, GPU_PACE = {0.008, 2e7, 2e6, 5e9};
/* Between two checks of whether a task was cancelled. */
static const double SLICE_SECONDS = 0.06;
/* A picture that is being refined keeps its exposure unless that is off by more than this. */
static const double EXPOSURE_LEEWAY = 0.1;

Pace pace_of(const cuflame_device_info *device)
{
    return is_gpu(device) ? GPU_PACE : CPU_PACE;
}

static bool iterate(LiveTask *task, cuflame_render *render, double seconds, cuflame_error *error)
{
    double slice_seconds = fmin(SLICE_SECONDS, seconds), now = seconds_now();
    double last_start = now + seconds - 0.9 * slice_seconds;
    uint64_t samples = cuflame_render_describe(render).samples;
    while (now < last_start && samples < task->target && !task->base.cancelled) {
        uint64_t slice =
            (uint64_t)fmax(pace_of(&task->device).min_slice, task->rate * slice_seconds);
        bool whole = slice <= task->target - samples;
        if (!cuflame_render_advance(render, whole ? slice : task->target - samples, error))
            return false;
        double before = now;
        now = seconds_now();
        samples = cuflame_render_describe(render).samples;
        if (whole)
            task->rate = (task->rate + (double)slice / (now - before)) / 2;
        if (task->is_draft)
            break;
    }
    return true;
}

/* A task that is cancelled meanwhile succeeds without a picture. */
static bool develop(LiveTask *task, cuflame_render *render, cuflame_error *error)
{
    cuflame_blank *blank = task->is_draft ? NULL : &task->blank;
    double leeway = task->starts ? 0 : EXPOSURE_LEEWAY;
    if (!preview_expose(render, task->flame, task->exposing, leeway, error) ||
        (task->is_close && !cuflame_render_density(render, &task->density, error)))
        return false;
    task->surface = preview_develop(render, task->flame, blank, error);
    return task->surface || error->status == CUFLAME_CANCELLED;
}

static bool carry_on(LiveTask *task, double seconds, bool must_develop, cuflame_error *error)
{
    cuflame_render *render = *task->render;
    if (!iterate(task, render, seconds, error))
        return false;
    bool complete = cuflame_render_describe(render).samples >= task->target;
    if ((must_develop || complete) && !task->base.cancelled && !develop(task, render, error))
        return false;
    task->status = cuflame_render_describe(render);
    task->sampler = cuflame_render_sampler(render);
    return true;
}

bool live_task_free_render(Task *base)
{
    LiveTask *task = (LiveTask *)base;
    cuflame_render_free(*task->render);
    *task->render = NULL;
    return true;
}

static void take_pace(LiveTask *task, const cuflame_device_info *device)
{
    if (strcmp(device->name, task->device.name) != 0)
        task->rate = pace_of(device).first_rate;
    task->device = *device;
}

/* If it succeeds, the render stays open for the next tasks. */
static bool begin(void *user, cuflame_device *device, cuflame_error *error)
{
    LiveTask *task = user;
    *task->render = preview_start(task->base.worker, device, task->flame, &task->settings, error);
    if (!*task->render)
        return false;
    take_pace(task, cuflame_device_describe(device));
    /* A task that was only to develop needs some samples now. */
    if (carry_on(task, task->seconds > 0 ? task->seconds : SLICE_SECONDS, true, error))
        return true;
    live_task_free_render(&task->base);
    return false;
}

/* A render whose device fails under it is begun anew, on the first device that can take it. */
bool live_task_run(Task *base)
{
    LiveTask *task = (LiveTask *)base;
    double begun = seconds_now();
    if (task->starts)
        task->is_past_precision =
            cuflame_flame_is_past_precision(task->unshrunk ? task->unshrunk : task->flame);
    bool starts = task->starts || !*task->render;
    bool done = !starts && carry_on(task, task->seconds, task->develop, &base->error);
    if (starts || (!done && base->error.status != CUFLAME_CANCELLED)) {
        live_task_free_render(base);
        done = cuflame_device_choice_use(worker_devices(base->worker), begin, task, &base->error);
    }
    task->took = seconds_now() - begun;
    return done;
}
