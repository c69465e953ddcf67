/* The live picture: plans the steps of a progressive render, and takes in their results. */
#include "painter.h"

#include "basics.h"
#include "camera.h"
#include "preview.h"
#include "step.h"

#include <math.h>
#include <stdlib.h>

/* A draft that takes longer than this in all, for a slow flame or a busy machine, makes the next
 * one smaller. */
static const double DRAFT_DEADLINE = 0.028;
/* A draft shrinks until it gets about this many samples a pixel. */
static const double DRAFT_QUALITY = 6;
static const int MAX_SHRINK = 8;
/* The true render is costly to begin, so it waits for this long a pause in the changes. */
static const double SETTLE_SECONDS = 0.15;
/* Between two reports of progress. */
static const double STEP_SECONDS = 0.2;
/* Past the flame's quality the picture is refined to this many times as much, and at least to this
 * quality, but for no longer than this. */
static const double SURPLUS_FACTOR = 4, SURPLUS_QUALITY = 1000, SURPLUS_SECONDS = 30;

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

static uint64_t samples_at(const Painter *painter, double quality)
{
    double samples = quality * samples_per_quality(cuflame_flame_camera(painter->flame));
    return (uint64_t)fmin(fmax(1, round(samples)), 0x1p62);
}

static uint64_t samples_wanted(const Painter *painter)
{
    return samples_at(painter, cuflame_flame_sampling(painter->flame)->quality);
}

/* First the flame's own quality, which so gets a picture of its own, and then the surplus. */
static uint64_t next_target(const Painter *painter)
{
    if (painter->stops_at_quality || painter->samples < samples_wanted(painter))
        return samples_wanted(painter);
    if (painter->status.iterate_seconds - painter->surplus_from >= SURPLUS_SECONDS)
        return painter->samples;
    double quality = cuflame_flame_sampling(painter->flame)->quality;
    return samples_at(painter, fmax(SURPLUS_FACTOR * quality, SURPLUS_QUALITY));
}

static void take_progress(Painter *painter, const Step *step)
{
    if (step->is_draft) {
        painter->phase = PHASE_SETTLE;
        return;
    }
    if (painter->samples < samples_wanted(painter))
        painter->surplus_from = step->status.iterate_seconds;
    painter->samples = step->status.samples;
    painter->quality =
        (double)step->status.samples / samples_per_quality(cuflame_flame_camera(step->flame));
    if (!step->surface) {
        painter->stale |= step->develop;
        return;
    }
    painter->blank = step->blank;
    painter->developed_at = seconds_now();
    painter->developed_samples = step->status.samples;
    if (painter->samples >= next_target(painter) && !painter->stale)
        painter->phase = PHASE_DONE;
}

static void set_device(Painter *painter, const cuflame_device_info *device)
{
    painter->device = *device;
    painter->on_gpu = is_gpu(device);
}

/* Choosing the precision takes a trial, which a draft cannot afford at every move. It takes the
 * latest choice for this flame, unless the view has since been zoomed far. */
static void note_precision(Painter *painter, const Step *step)
{
    if (step->subject != painter->subject || step->options.precision != CUFLAME_PRECISION_AUTO)
        return;
    painter->draft_precision = step->status.precision;
    painter->draft_precision_scale = camera_pixels_per_unit(cuflame_flame_camera(painter->flame));
}

static cuflame_precision precision_of_draft(const Painter *painter)
{
    double scale = camera_pixels_per_unit(cuflame_flame_camera(painter->flame));
    bool still_holds = fabs(log2(scale / painter->draft_precision_scale)) < 2;
    return still_holds ? painter->draft_precision : CUFLAME_PRECISION_AUTO;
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
        note_precision(painter, step);
        if (step->is_draft)
            painter->draft_allowance = allowance_after(step);
        if (step->surface)
            take_picture(painter, step);
        if (current)
            take_progress(painter, step);
    } else if (current && task->error.status != CUFLAME_CANCELLED) {
        painter->error = task->error;
        painter->phase = PHASE_IDLE;
    }
    SDL_FreeSurface(step->surface);
    cuflame_flame_free(step->flame);
}

static Step *new_step(Painter *painter)
{
    Step *step = allocated(malloc(sizeof *step));
    *step = (Step){
        .task = {.run = step_run, .finish = finish_step},
        .painter = painter,
        .subject = painter->subject,
        .generation = painter->generation,
        .options = painter->options,
        .flame = copy_flame(painter->flame),
        .target = next_target(painter),
        .device = painter->device,
        .rate = painter->rate,
    };
    painter->stale = false;
    return step;
}

static Step *draft_step(Painter *painter)
{
    Step *step = new_step(painter);
    step->is_draft = step->starts = step->develop = true;
    Pace pace = pace_of(&painter->device);
    step->seconds = pace.draft_seconds;
    if (step->options.precision == CUFLAME_PRECISION_AUTO)
        step->options.precision = precision_of_draft(painter);
    if (step->options.dispatch == CUFLAME_DISPATCH_AUTO)
        step->options.dispatch = CUFLAME_DISPATCH_SWITCH; /* never wait for the compiler */

    double samples = fmin(fmax(pace.min_slice, painter->rate * step->seconds),
                          fmax(painter->draft_allowance, pace.min_draft));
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

static bool is_in_surplus(const Painter *painter)
{
    return painter->phase == PHASE_REFINE && !painter->stale &&
           painter->samples >= samples_wanted(painter);
}

bool painter_update(Painter *painter, bool device_is_needed)
{
    if (worker_current(painter->worker) || painter->phase == PHASE_IDLE ||
        painter->phase == PHASE_DONE || (device_is_needed && is_in_surplus(painter)))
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
    painter->samples = 0;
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
    painter->rate = pace_of(&painter->device).first_rate;
    painter->worker = worker_new(engine);
}

void painter_stop(Painter *painter)
{
    Step *last = allocated(malloc(sizeof *last));
    *last = (Step){.task = {.run = step_free_render, .finish = finish_step}, .painter = painter};
    painter_show(painter, NULL, CHANGE_SUBJECT);
    worker_submit(painter->worker, &last->task);
    worker_free(painter->worker);
}
