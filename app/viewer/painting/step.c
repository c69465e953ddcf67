/* Carries out a step of the live picture, on the worker's thread. */
#include "step.h"

#include "preview.h"

#include <math.h>
#include <string.h>

/* A GPU's draft fits into one refresh of the screen. */
static const Pace CPU_PACE = {0.025, 64e4, 8e4, 3e7}, GPU_PACE = {0.008, 2e7, 2e6, 5e9};
/* Between two looks at whether a step was cancelled. */
static const double SLICE_SECONDS = 0.06;

Pace pace_of(const cuflame_device_info *device)
{
    return is_gpu(device) ? GPU_PACE : CPU_PACE;
}

static bool iterate(Step *step, cuflame_render *render, double seconds)
{
    double slice_seconds = fmin(SLICE_SECONDS, seconds), now = seconds_now();
    double last_start = now + seconds - 0.9 * slice_seconds;
    uint64_t samples = cuflame_render_describe(render).samples;
    while (now < last_start && samples < step->target && !step->task.cancelled) {
        uint64_t slice =
            (uint64_t)fmax(pace_of(&step->device).min_slice, step->rate * slice_seconds);
        bool whole = slice <= step->target - samples;
        if (!cuflame_render_advance(render, whole ? slice : step->target - samples,
                                    &step->task.error))
            return false;
        double before = now;
        now = seconds_now();
        samples = cuflame_render_describe(render).samples;
        if (whole)
            step->rate = (step->rate + (double)slice / (now - before)) / 2;
        if (step->is_draft)
            break;
    }
    return true;
}

/* A step that is cancelled meanwhile succeeds without a picture. */
static bool develop(Step *step, cuflame_render *render)
{
    cuflame_blank *blank = step->is_draft ? NULL : &step->blank;
    step->surface = preview_develop(render, step->flame, blank, &step->task.error);
    return step->surface || step->task.error.status == CUFLAME_CANCELLED;
}

static bool carry_on(Step *step, double seconds, bool must_develop)
{
    cuflame_render *render = step->painter->render;
    if (!iterate(step, render, seconds))
        return false;
    bool complete = cuflame_render_describe(render).samples >= step->target;
    if ((must_develop || complete) && !step->task.cancelled && !develop(step, render))
        return false;
    step->status = cuflame_render_describe(render);
    return true;
}

bool step_free_render(Task *task, Worker *worker)
{
    (void)worker;
    Painter *painter = ((Step *)task)->painter;
    cuflame_render_free(painter->render);
    painter->render = NULL;
    return true;
}

static void take_pace(Step *step, const cuflame_device_info *device)
{
    if (strcmp(device->name, step->device.name) != 0)
        step->rate = pace_of(device).first_rate;
    step->device = *device;
}

/* If it succeeds, the render stays open for the next steps. */
static bool begin(void *user, cuflame_device *device, cuflame_error *error)
{
    Step *step = user;
    step->painter->render = cuflame_render_start(device, step->flame, &step->options, error);
    if (!step->painter->render)
        return false;
    take_pace(step, cuflame_device_describe(device));
    /* A step that was only to develop needs some samples now. */
    if (carry_on(step, step->seconds > 0 ? step->seconds : SLICE_SECONDS, true))
        return true;
    step_free_render(&step->task, NULL);
    return false;
}

/* A render whose device fails under it is begun anew, where the engine can find a place for it. */
bool step_run(Task *task, Worker *worker)
{
    Step *step = (Step *)task;
    double begun = seconds_now();
    bool starts = step->starts || !step->painter->render;
    bool done = !starts && carry_on(step, step->seconds, step->develop);
    if (starts || (!done && is_device_at_fault(&task->error))) {
        step_free_render(task, worker);
        done = worker_use_device(worker, begin);
    }
    step->took = seconds_now() - begun;
    return done;
}
