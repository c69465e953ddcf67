/* The live picture: plans and does the steps of a progressive render. */
#include "painter.h"

#include "basics.h"
#include "preview.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double draft_seconds; /* of iterating */
    double min_slice;     /* fewer samples at once would leave the device mostly idle */
    double min_draft;     /* samples, however slow they are */
    double first_rate;    /* samples a second, until there is a measurement */
} Pace;

/* A GPU's draft fits into one refresh of the screen. */
static const Pace CPU_PACE = {0.025, 64e4, 8e4, 3e7}, GPU_PACE = {0.008, 2e7, 2e6, 5e9};
/* A draft that takes longer than this in all, for a slow flame or a busy machine, makes the next
 * one smaller. */
static const double DRAFT_DEADLINE = 0.028;
/* A draft shrinks until it gets about this many samples a pixel. */
static const double DRAFT_QUALITY = 6;
static const int MAX_SHRINK = 8;
/* The true render is costly to begin, so it waits for this long a pause in the changes. */
static const double SETTLE_SECONDS = 0.15;
/* Between two reports of progress, and between two looks at whether a step was cancelled. */
static const double STEP_SECONDS = 0.2, SLICE_SECONDS = 0.06;

typedef struct {
    Task task;
    Painter *painter;
    unsigned subject, generation;
    bool is_draft;
    bool starts; /* a new render; else it goes on with the one there is */
    cuflame_flame *flame;
    cuflame_render_options options;
    uint64_t target; /* iterate until there are this many samples, */
    double seconds;  /* or for this long */
    double min_slice;
    bool develop; /* even if the target was not reached */

    double rate; /* in and out */
    double took; /* seconds */
    cuflame_device_info device;
    cuflame_render_status status;
    cuflame_blank blank;
    SDL_Surface *surface; /* or NULL */
} Step;

/* ---- On the worker's thread ---- */

static bool start_render(Step *step, Worker *worker)
{
    Painter *painter = step->painter;
    cuflame_render_free(painter->render);
    painter->render =
        engine_start_flame(worker_engine(worker), step->flame, &step->options, &step->task.error);
    return painter->render != NULL;
}

static bool iterate(Step *step, cuflame_render *render)
{
    double slice_seconds = fmin(SLICE_SECONDS, step->seconds), now = seconds_now();
    double last_start = now + step->seconds - 0.9 * slice_seconds;
    uint64_t samples = cuflame_render_describe(render).samples;
    while (now < last_start && samples < step->target && !step->task.cancelled) {
        uint64_t slice = (uint64_t)fmax(step->min_slice, step->rate * slice_seconds);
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

static bool develop(Step *step, cuflame_render *render)
{
    cuflame_blank *blank = step->is_draft ? NULL : &step->blank;
    step->surface = preview_develop(render, step->flame, blank, &step->task.error);
    return step->surface != NULL;
}

static bool run_step(Task *task, Worker *worker)
{
    Step *step = (Step *)task;
    double begun = seconds_now();
    if (step->starts && !start_render(step, worker))
        return false;
    cuflame_render *render = step->painter->render;
    if (!iterate(step, render))
        return false;
    bool complete = cuflame_render_describe(render).samples >= step->target;
    if ((step->develop || complete) && !task->cancelled && !develop(step, render))
        return false;
    step->device = *cuflame_device_describe(worker_engine(worker)->device);
    step->status = cuflame_render_describe(render);
    step->took = seconds_now() - begun;
    return true;
}

/* A render must go before its device, which the worker frees. */
static bool free_render(Task *task, Worker *worker)
{
    (void)worker;
    cuflame_render_free(((Step *)task)->painter->render);
    return true;
}

/* ---- On the window's thread ---- */

static void forget(Picture *picture)
{
    if (picture->texture)
        SDL_DestroyTexture(picture->texture);
    picture->texture = NULL;
}

static void take_picture(Painter *painter, const Step *step)
{
    Picture *picture = step->is_draft ? &painter->draft : &painter->refined;
    if (!step->is_draft)
        forget(&painter->draft);
    else if (painter->refined.subject != step->subject)
        forget(&painter->refined);
    forget(picture);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(painter->renderer, step->surface);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    *picture = (Picture){texture, *cuflame_flame_camera(step->flame), step->subject};
}

static uint64_t samples_wanted(cuflame_flame *flame)
{
    double samples =
        cuflame_flame_sampling(flame)->quality * samples_per_quality(cuflame_flame_camera(flame));
    return (uint64_t)fmin(fmax(1, round(samples)), 0x1p62);
}

static void take_progress(Painter *painter, const Step *step)
{
    if (step->is_draft) {
        painter->phase = PHASE_SETTLE;
        return;
    }
    painter->quality =
        (double)step->status.samples / samples_per_quality(cuflame_flame_camera(step->flame));
    if (!step->surface) {
        painter->stale |= step->develop;
        return;
    }
    painter->blank = step->blank;
    painter->developed_at = seconds_now();
    painter->developed_samples = step->status.samples;
    if (step->status.samples >= samples_wanted(painter->flame) && !painter->stale)
        painter->phase = PHASE_DONE;
}

static void set_device(Painter *painter, const cuflame_device_info *device)
{
    painter->device = *device;
    painter->on_gpu = strcmp(device->name, "cpu") != 0;
}

/* The root keeps one slow draft from changing much. */
static double allowance_after(const Step *draft)
{
    return (double)draft->status.samples * sqrt(DRAFT_DEADLINE / draft->took);
}

static void finish_step(Task *task)
{
    Step *step = (Step *)task;
    Painter *painter = step->painter;
    bool current = step->generation == painter->generation;
    if (task->succeeded && painter->flame) {
        set_device(painter, &step->device); /* a GPU that failed may have given way */
        painter->rate = step->rate;
        painter->status = step->status;
        if (step->is_draft)
            painter->draft_allowance = allowance_after(step);
        if (step->surface)
            take_picture(painter, step);
        if (current)
            take_progress(painter, step);
    } else if (current) {
        painter->error = task->error;
        painter->phase = PHASE_IDLE;
    }
    SDL_FreeSurface(step->surface);
    cuflame_flame_free(step->flame);
}

static Pace pace_of(const Painter *painter)
{
    return painter->on_gpu ? GPU_PACE : CPU_PACE;
}

static Step *new_step(Painter *painter)
{
    Step *step = allocated(malloc(sizeof *step));
    *step = (Step){
        .task = {.run = run_step, .finish = finish_step},
        .painter = painter,
        .subject = painter->subject,
        .generation = painter->generation,
        .options = painter->options,
        .flame = copy_flame(painter->flame),
        .target = samples_wanted(painter->flame),
        .min_slice = pace_of(painter).min_slice,
        .rate = painter->rate,
    };
    painter->stale = false;
    return step;
}

static Step *draft_step(Painter *painter)
{
    Step *step = new_step(painter);
    step->is_draft = step->starts = step->develop = true;
    step->seconds = pace_of(painter).draft_seconds;
    if (step->options.dispatch == CUFLAME_DISPATCH_AUTO)
        step->options.dispatch = CUFLAME_DISPATCH_SWITCH; /* never wait for the compiler */

    double samples = fmin(fmax(step->min_slice, painter->rate * step->seconds),
                          fmax(painter->draft_allowance, pace_of(painter).min_draft));
    step->target = SDL_min(step->target, (uint64_t)samples);

    /* The size changes only when it is clearly wrong, or a moving picture would flicker. */
    const cuflame_camera *window = cuflame_flame_camera(painter->flame);
    double ideal = sqrt(DRAFT_QUALITY * window->width * window->height / samples);
    if (fabs(ideal - painter->shrink) > 0.8)
        painter->shrink = (int)clamped(round(ideal), 1, MAX_SHRINK);

    int width = (window->width + painter->shrink - 1) / painter->shrink;
    int height = (window->height + painter->shrink - 1) / painter->shrink;
    preview_simplify(step->flame, width, height, samples / ((double)width * height));
    return step;
}

/* Developing pauses the iteration, so it gets a quarter of the time at most, and waits for enough
 * new samples to make a difference. */
static bool develop_is_due(const Painter *painter)
{
    return seconds_now() - painter->developed_at > 3 * painter->status.develop_seconds &&
           painter->status.samples >= painter->developed_samples + painter->developed_samples / 4;
}

static Step *refining_step(Painter *painter)
{
    bool first = painter->phase == PHASE_SETTLE, only_tone = !first && painter->stale;
    Step *step = new_step(painter);
    step->starts = first;
    step->seconds = only_tone ? 0 : STEP_SECONDS;
    step->develop = first || only_tone || develop_is_due(painter);
    painter->phase = PHASE_REFINE;
    return step;
}

bool painter_update(Painter *painter)
{
    if (worker_current(painter->worker) || painter->phase == PHASE_IDLE ||
        painter->phase == PHASE_DONE)
        return false;
    if (painter->phase == PHASE_SETTLE && seconds_now() < painter->changed_at + SETTLE_SECONDS)
        return true;
    Step *step = painter->phase == PHASE_DRAFT ? draft_step(painter) : refining_step(painter);
    worker_submit(painter->worker, &step->task);
    return false;
}

static void start_over(Painter *painter, Change change)
{
    painter->generation++;
    painter->subject += change == CHANGE_SUBJECT;
    painter->phase = painter->flame ? PHASE_DRAFT : PHASE_IDLE;
    painter->changed_at = seconds_now();
    painter->quality = 0;
    painter->blank.reason = CUFLAME_NOT_BLANK;
    painter->error.status = CUFLAME_OK;
    if (!painter->flame) {
        forget(&painter->draft);
        forget(&painter->refined);
    }
}

void painter_show(Painter *painter, cuflame_flame *flame, Change change)
{
    cuflame_flame_free(painter->flame);
    painter->flame = flame;
    bool keep_samples = flame && change <= CHANGE_TONE && painter->phase >= PHASE_REFINE;
    if (keep_samples) {
        painter->phase = PHASE_REFINE;
        painter->stale |= change == CHANGE_TONE;
    } else {
        start_over(painter, change == CHANGE_TONE ? CHANGE_SUBJECT : change);
    }

    /* Drafts and new tones are let finish, or a stream of changes would show nothing. */
    Step *step = (Step *)worker_current(painter->worker);
    if (step && !step->is_draft && (!keep_samples || (step->seconds > 0 && !step->starts)))
        step->task.cancelled = true;
}

void painter_start(Painter *painter, SDL_Renderer *renderer, Engine engine,
                   cuflame_render_options options)
{
    *painter = (Painter){
        .renderer = renderer, .options = options, .shrink = 1, .draft_allowance = HUGE_VAL};
    set_device(painter, cuflame_device_describe(engine.device));
    painter->rate = pace_of(painter).first_rate;
    painter->worker = worker_new(engine);
}

void painter_stop(Painter *painter)
{
    Step *last = allocated(malloc(sizeof *last));
    *last = (Step){.task = {.run = free_render, .finish = finish_step}, .painter = painter};
    painter_show(painter, NULL, CHANGE_SUBJECT);
    worker_submit(painter->worker, &last->task);
    worker_free(painter->worker);
}
