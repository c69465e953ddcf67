/* Plans the tasks of the live render, and takes in their results. */
#include "live_render.h"

#include "allocation.h"
#include "clock.h"
#include "live_task.h"
#include "ranges.h"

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
static const double TASK_SECONDS = 0.2;
/* Past the flame's quality the picture is refined to this many times as much, and at least to this
 * quality, but for no longer than this. */
static const double SURPLUS_FACTOR = 4, SURPLUS_QUALITY = 1000, SURPLUS_SECONDS = 30;

/* A draft is aimed once its view gets less than the first share of the points, and until it gets
 * the second. The sampler's own choice would cost a pilot at every move. */
static const double AIMED_BELOW = 0.002, PLAIN_ABOVE = 0.006;
/* An aimed draft waits for its pilot anyway, so it iterates for this many times as long. */
static const double AIMED_DRAFT_FACTOR = 4;
/* Some pilots take seconds. After this long a pause in the changes, an aimed draft that is still
 * not done only delays the true render, which needs a pilot of its own. */
static const double AIMED_PATIENCE = 0.6;
/* A close view's draft counts its hits for each pixel that the flame covers, which it takes to be
 * this share at the least. With fewer than so many it looks worse than the old picture, enlarged.
 */
static const double LEAST_COVERED = 0.1, LEAST_DRAFT_HITS = 0.5;
static const int MAX_CLOSE_SHRINK = 12;

static bool is_close(const LiveRender *live)
{
    return live->is_zoomed_in || live->is_aimed;
}

static void forget(LivePicture *picture)
{
    if (picture->texture)
        SDL_DestroyTexture(picture->texture);
    picture->texture = NULL;
}

static void take_picture(LiveRender *live, const LiveTask *task)
{
    LivePicture *picture = task->is_draft ? &live->draft : &live->refined;
    if (!task->is_draft)
        forget(&live->draft);
    else if (live->refined.subject != task->subject)
        forget(&live->refined);
    forget(picture);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(live->renderer, task->surface);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    *picture = (LivePicture){texture, *cuflame_flame_camera(task->flame), task->subject};
}

static uint64_t samples_at(const LiveRender *live, double quality)
{
    double samples = cuflame_flame_samples(live->flame, quality);
    return (uint64_t)fmin(fmax(1, round(samples)), 0x1p62);
}

static uint64_t samples_wanted(const LiveRender *live)
{
    return samples_at(live, cuflame_flame_sampling(live->flame)->quality);
}

/* First the flame's own quality, which so gets a picture of its own, and then the surplus. */
static uint64_t next_target(const LiveRender *live)
{
    if (live->stops_at_quality || live->samples < samples_wanted(live))
        return samples_wanted(live);
    if (live->status.iterate_seconds - live->surplus_from >= SURPLUS_SECONDS)
        return live->samples;
    double quality = cuflame_flame_sampling(live->flame)->quality;
    return samples_at(live, fmax(SURPLUS_FACTOR * quality, SURPLUS_QUALITY));
}

static void take_progress(LiveRender *live, const LiveTask *task)
{
    if (task->is_draft) {
        live->phase = PHASE_SETTLE;
        return;
    }
    if (live->samples < samples_wanted(live))
        live->surplus_from = task->status.iterate_seconds;
    live->samples = task->status.samples;
    live->quality = (double)task->status.samples / cuflame_flame_samples(task->flame, 1);
    if (!task->surface) {
        live->stale |= task->develop;
        return;
    }
    live->blank = task->blank;
    live->developed_at = seconds_now();
    live->developed_samples = task->status.samples;
    if (live->samples >= next_target(live) && !live->stale)
        live->phase = PHASE_DONE;
}

static void set_device(LiveRender *live, const cuflame_device_info *device)
{
    live->device = *device;
    live->on_gpu = is_gpu(device);
}

/* Choosing the precision takes a trial, which a draft cannot afford at every move. It takes the
 * latest choice for this flame, unless the view has since been zoomed far. */
static void note_precision(LiveRender *live, const LiveTask *task)
{
    if (task->subject != live->subject || task->settings.precision != CUFLAME_PRECISION_AUTO)
        return;
    live->draft_precision = task->status.precision;
    live->draft_precision_scale = cuflame_camera_pixels_per_unit(cuflame_flame_camera(live->flame));
}

static cuflame_precision precision_of_draft(const LiveRender *live)
{
    double scale = cuflame_camera_pixels_per_unit(cuflame_flame_camera(live->flame));
    bool still_holds = fabs(log2(scale / live->draft_precision_scale)) < 2;
    return still_holds ? live->draft_precision : CUFLAME_PRECISION_AUTO;
}

static void note_view(LiveRender *live, const LiveTask *task)
{
    if (task->selection != live->selection)
        return;
    live->is_aimed = task->sampler.sampler == CUFLAME_SAMPLER_AIMED;
    if (task->starts)
        live->is_past_precision = task->is_past_precision;
    if (!task->surface)
        return;
    live->on_screen = task->is_close ? task->density.on_screen : !live->is_aimed;
    live->hit_share = task->is_close ? task->density.hits / (double)task->status.samples : 1;
    live->why_plain = live->on_screen < AIMED_BELOW ? task->sampler.reason : NULL;
    if (task->is_draft && task->is_close)
        live->covered = fmax(task->density.covered, LEAST_COVERED);
    if (task->exposing.share > 0 && live->exposing.share > 0)
        *cuflame_flame_density_factor(live->flame) = *cuflame_flame_density_factor(task->flame);
}

static cuflame_sampler sampler_of_draft(const LiveRender *live)
{
    bool aims = is_close(live) && live->on_screen < (live->is_aimed ? PLAIN_ABOVE : AIMED_BELOW);
    return aims ? CUFLAME_SAMPLER_AIMED : CUFLAME_SAMPLER_PLAIN;
}

const LivePicture *live_render_latest(const LiveRender *live)
{
    return live->draft.texture ? &live->draft : &live->refined;
}

/* Whether an older picture of this flame is to stay on show in its place. */
static bool is_too_sparse(const LiveRender *live, const LiveTask *task)
{
    const LivePicture *old = live_render_latest(live);
    const cuflame_camera *camera = cuflame_flame_camera(task->flame);
    return task->is_draft && task->is_close && old->texture && old->subject == task->subject &&
           task->density.hits < LEAST_DRAFT_HITS * live->covered * camera->width * camera->height;
}

/* The root keeps one slow draft from changing much. */
static double allowance_after(const LiveTask *draft)
{
    return (double)draft->status.samples * sqrt(DRAFT_DEADLINE / draft->took);
}

static void finish_task(Task *base)
{
    LiveTask *task = (LiveTask *)base;
    LiveRender *live = base->user;
    bool current = task->generation == live->generation;
    if (base->succeeded && live->flame) {
        set_device(live, &task->device); /* a GPU that failed may have given way */
        live->rate = task->rate;
        live->status = task->status;
        note_precision(live, task);
        if (task->is_draft && task->settings.sampler != CUFLAME_SAMPLER_AIMED)
            live->draft_allowance = allowance_after(task);
        if (task->surface && !is_too_sparse(live, task))
            take_picture(live, task);
        note_view(live, task);
        if (current)
            take_progress(live, task);
    } else if (current && base->error.status != CUFLAME_CANCELLED) {
        live->error = base->error;
        live->phase = PHASE_IDLE;
    }
    SDL_FreeSurface(task->surface);
    cuflame_flame_free(task->flame);
    cuflame_flame_free(task->unshrunk);
}

static LiveTask *new_task(LiveRender *live)
{
    LiveTask *task = allocated(malloc(sizeof *task));
    *task = (LiveTask){
        .base = {.run = live_task_run, .finish = finish_task, .user = live},
        .render = &live->render,
        .selection = live->selection,
        .subject = live->subject,
        .generation = live->generation,
        .settings = live->settings,
        .flame = copy_flame(live->flame),
        .is_close = is_close(live),
        .exposing = live->exposing,
        .target = next_target(live),
        .device = live->device,
        .rate = live->rate,
    };
    if (live->is_dragged && task->settings.dispatch == CUFLAME_DISPATCH_JIT)
        task->settings.dispatch = CUFLAME_DISPATCH_SWITCH;
    live->stale = false;
    return task;
}

static LiveTask *draft_task(LiveRender *live)
{
    LiveTask *task = new_task(live);
    task->is_draft = task->starts = task->develop = true;
    Pace pace = pace_of(&live->device);
    task->seconds = pace.draft_seconds;
    if (task->settings.precision == CUFLAME_PRECISION_AUTO)
        task->settings.precision = precision_of_draft(live);
    if (task->settings.dispatch == CUFLAME_DISPATCH_AUTO)
        task->settings.dispatch = CUFLAME_DISPATCH_SWITCH; /* never wait for the compiler */
    if (task->settings.sampler == CUFLAME_SAMPLER_AUTO)
        task->settings.sampler = sampler_of_draft(live);
    bool aims = task->settings.sampler == CUFLAME_SAMPLER_AIMED;
    task->seconds *= aims ? AIMED_DRAFT_FACTOR : 1;
    task->unshrunk = task->is_close ? copy_flame(live->flame) : NULL;

    double samples = fmin(fmax(pace.min_slice, live->rate * task->seconds),
                          aims ? HUGE_VAL : fmax(live->draft_allowance, pace.min_draft));
    task->target = SDL_min(task->target, (uint64_t)samples);

    /* The size changes only when it is clearly wrong, or a moving picture would flicker. */
    const cuflame_camera *window = cuflame_flame_camera(live->flame);
    double hits = task->is_close ? samples * live->hit_share / live->covered : samples;
    double ideal = sqrt(DRAFT_QUALITY * window->width * window->height / fmax(hits, 1));
    if (fabs(ideal - live->shrink) > 0.8)
        live->shrink =
            (int)clamped(round(ideal), 1, task->is_close ? MAX_CLOSE_SHRINK : MAX_SHRINK);

    int width = (window->width + live->shrink - 1) / live->shrink;
    int height = (window->height + live->shrink - 1) / live->shrink;
    /* In a close view young orbits would show as stray dots. */
    cuflame_flame_shrink(task->flame, width, height,
                         task->is_close ? CUFLAME_THUMBNAIL_QUICK : CUFLAME_THUMBNAIL_DRAFT,
                         samples / ((double)width * height));
    return task;
}

/* Developing pauses the iteration, so it gets a quarter of the time at most, and waits for enough
 * new samples to make a difference. */
static bool develop_is_due(const LiveRender *live)
{
    return seconds_now() - live->developed_at > 3 * live->status.develop_seconds &&
           live->status.samples >= live->developed_samples + live->developed_samples / 4;
}

static LiveTask *refining_task(LiveRender *live)
{
    bool first = live->phase == PHASE_SETTLE, only_tone = !first && live->stale;
    LiveTask *task = new_task(live);
    task->starts = first;
    task->seconds = only_tone ? 0 : TASK_SECONDS;
    task->develop = first || only_tone || develop_is_due(live);
    live->phase = PHASE_REFINE;
    return task;
}

static bool is_in_surplus(const LiveRender *live)
{
    return live->phase == PHASE_REFINE && !live->stale && live->samples >= samples_wanted(live);
}

/* Returns whether there is such a draft. */
static bool drop_aimed_draft_if_late(LiveRender *live)
{
    LiveTask *task = (LiveTask *)worker_current(live->worker);
    if (!task || !task->is_draft || task->settings.sampler != CUFLAME_SAMPLER_AIMED ||
        live->phase != PHASE_DRAFT)
        return false;
    const LivePicture *old = live_render_latest(live);
    if (old->texture && old->subject == live->subject &&
        seconds_now() > live->changed_at + AIMED_PATIENCE) {
        task->base.cancelled = true;
        live->phase = PHASE_SETTLE;
    }
    return true;
}

bool live_render_update(LiveRender *live, bool device_is_needed)
{
    if (drop_aimed_draft_if_late(live))
        return true;
    if (worker_current(live->worker) || live->phase == PHASE_IDLE || live->phase == PHASE_DONE ||
        (device_is_needed && is_in_surplus(live)))
        return false;
    /* A compilation could not be stopped when the drag goes on. */
    if (live->phase == PHASE_SETTLE && live->is_dragged && live->on_gpu &&
        live->settings.dispatch == CUFLAME_DISPATCH_JIT)
        return false;
    if (live->phase == PHASE_SETTLE && seconds_now() < live->changed_at + SETTLE_SECONDS)
        return true;
    LiveTask *task = live->phase == PHASE_DRAFT ? draft_task(live) : refining_task(live);
    worker_submit(live->worker, &task->base);
    return false;
}

static void start_over(LiveRender *live, Change change)
{
    live->generation++;
    live->subject += change >= CHANGE_SUBJECT;
    if (change == CHANGE_SELECTION) {
        live->selection++;
        live->draft_precision = CUFLAME_PRECISION_AUTO;
        live->on_screen = live->hit_share = live->covered = 1;
        live->is_aimed = live->is_past_precision = false;
        live->why_plain = NULL;
    }
    live->phase = live->flame ? PHASE_DRAFT : PHASE_IDLE;
    live->changed_at = seconds_now();
    live->samples = 0;
    live->quality = 0;
    live->blank.reason = CUFLAME_NOT_BLANK;
    live->error.status = CUFLAME_OK;
    if (!live->flame) {
        forget(&live->draft);
        forget(&live->refined);
    }
}

void live_render_show(LiveRender *live, cuflame_flame *flame, Change change)
{
    cuflame_flame_free(live->flame);
    live->flame = flame;
    bool keep_samples = flame && change <= CHANGE_TONE && live->phase >= PHASE_REFINE;
    if (keep_samples) {
        live->phase = PHASE_REFINE;
        live->stale |= change == CHANGE_TONE;
    } else {
        start_over(live, change == CHANGE_TONE ? CHANGE_SUBJECT : change);
    }

    /* Drafts and new tones are let finish, or a stream of changes would show nothing. */
    LiveTask *task = (LiveTask *)worker_current(live->worker);
    if (task && !task->is_draft && (!keep_samples || (task->seconds > 0 && !task->starts)))
        task->base.cancelled = true;
}

void live_render_start(LiveRender *live, const Window *window, cuflame_device_choice *devices,
                       RenderSettings settings)
{
    *live = (LiveRender){.renderer = window->canvas.renderer,
                         .is_accelerated = window->is_accelerated,
                         .settings = settings,
                         .shrink = 1,
                         .draft_allowance = HUGE_VAL};
    set_device(live, cuflame_device_choice_describe(devices, NULL));
    live->rate = pace_of(&live->device).first_rate;
    live->worker = worker_new(devices);
}

void live_render_stop(LiveRender *live)
{
    LiveTask *last = allocated(malloc(sizeof *last));
    *last = (LiveTask){.base = {.run = live_task_free_render, .finish = finish_task, .user = live},
                       .render = &live->render};
    live_render_show(live, NULL, CHANGE_SUBJECT);
    worker_submit(live->worker, &last->base);
    worker_free(live->worker);
}
