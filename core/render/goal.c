/* Runs a render in growing rounds until its time is up or its noise is low enough. */
#include "base/clock.h"
#include "base/doubles.h"
#include "base/error.h"
#include "base/integers.h"
#include "cuflame.h"
#include "flame/limits.h"
#include "render/noise.h"

#include <math.h>

/* A smaller round would hold too few orbits to show a flame. */
static const double LEAST_ROUND = 1 << 20;

/* Samples a pixel before noise is first measured: single hits follow no law of large numbers. */
static const double FIRST_QUALITY = 2;

static const double LOWEST_NOISE = 0.01;
static const double SECONDS_WORTH_COMPILING = 1;

typedef struct {
    Render *render;
    cuflame_goal goal;
    cuflame_progress progress;
    void *user;
    double started;
    double rate;  /* samples a second in the latest round; 0 before the first */
    double share; /* as last reported */
    NoiseMeter meter;
} Run;

static bool check_goal(const cuflame_goal *goal, cuflame_error *error)
{
    if (!isfinite(goal->seconds) || goal->seconds < 0)
        return fail(error, CUFLAME_BAD_INPUT, "the time budget must be positive, not %g",
                    goal->seconds);
    if (!isfinite(goal->noise) || (goal->noise != 0 && goal->noise < LOWEST_NOISE))
        return fail(error, CUFLAME_BAD_INPUT, "the noise level must be at least %g, not %g",
                    LOWEST_NOISE, goal->noise);
    return true;
}

static double seconds_left(const Run *run)
{
    return run->goal.seconds > 0 ? run->started + run->goal.seconds - clock_seconds() : HUGE_VAL;
}

/* A picture needs some samples, however long the warm-up. */
static bool is_out_of_time(const Run *run)
{
    return seconds_left(run) <= 0 && run->render->tally.samples > 0;
}

/* The most samples that may still be added. */
static uint64_t samples_allowed(const Run *run)
{
    uint64_t limit = (uint64_t)LIMIT_SAMPLES - 1;
    uint64_t room = limit - least(run->render->tally.samples, limit);
    return run->goal.within_quality ? least(render_samples_missing(run->render), room) : room;
}

/* Rounds double the samples. Only the last factor, the time left, can differ between two runs. */
static uint64_t next_round(const Run *run)
{
    double done = (double)run->render->tally.samples, allowed = (double)samples_allowed(run);
    double for_noise = noise_samples_for(&run->meter, run->goal.noise);
    double least_measurable = ceil((NOISE_LEAST_GROWTH - 1) * done);
    double round = fmin(done, fmax(for_noise - done, least_measurable));
    round = fmax(round, LEAST_ROUND);
    /* An end at the quality needs two rounds, and a last one large enough to measure. */
    if (done == 0)
        round = fmin(round, ceil(allowed / 2));
    else if (done + allowed < NOISE_LEAST_GROWTH * (done + round))
        round = allowed;
    double affordable = run->rate > 0 ? run->rate * seconds_left(run) : 0;
    if (run->goal.seconds > 0)
        round = fmin(round, fmax(affordable, LEAST_ROUND));
    return (uint64_t)fmin(round, allowed);
}

/* Follows whichever end is nearest, and never goes back. */
static bool report(Run *run, cuflame_error *error)
{
    double done = (double)run->render->tally.samples;
    double for_noise = noise_samples_for(&run->meter, run->goal.noise);
    double share = done / fmin(done + (double)samples_allowed(run), for_noise);
    if (run->goal.seconds > 0)
        share = fmax(share, 1 - seconds_left(run) / run->goal.seconds);
    run->share = clamp(share, run->share, 1);
    return !run->progress || run->progress(run->user, run->share) ||
           fail(error, CUFLAME_CANCELLED, "cancelled");
}

static bool run_round(Run *run, cuflame_error *error)
{
    Render *render = run->render;
    uint64_t samples_before = render->tally.samples;
    double seconds_before = render->iterate_seconds;
    render_open_job(render, next_round(run));
    do {
        if (!render_work(render, error) || !report(run, error))
            return false;
    } while (render->tally.samples < render->job_end && !is_out_of_time(run));
    run->rate = (double)(render->tally.samples - samples_before) /
                fmax(render->iterate_seconds - seconds_before, 1e-6);
    return true;
}

static bool measure(Run *run, cuflame_error *error)
{
    const cuflame_camera *camera = &run->render->look->camera;
    double done = (double)run->render->tally.samples;
    /* A quality that ends the run sooner still gets its last two rounds measured. */
    double first = fmin(FIRST_QUALITY * camera->width * camera->height,
                        (done + (double)samples_allowed(run)) / 3);
    return run->goal.noise == 0 || done < first || seconds_left(run) <= 0 ||
           noise_measure(&run->meter, run->render, error);
}

static bool has_ended(const Run *run, cuflame_stop *stop)
{
    if (samples_allowed(run) == 0)
        *stop = CUFLAME_STOP_QUALITY;
    else if (run->meter.level >= 0 && run->meter.level <= run->goal.noise)
        *stop = CUFLAME_STOP_NOISE;
    else if (is_out_of_time(run))
        *stop = CUFLAME_STOP_TIME;
    else
        return false;
    return true;
}

static bool prepare(Run *run, cuflame_error *error)
{
    Render *render = run->render;
    bool long_run = (!run->goal.within_quality || render_is_long(render)) &&
                    (run->goal.seconds == 0 || run->goal.seconds >= SECONDS_WORTH_COMPILING);
    return (render->tally.samples > 0 || render_leave_open_ended(render, long_run, error)) &&
           (run->goal.noise == 0 || noise_start(&run->meter, render, error));
}

static bool run_rounds(Run *run, cuflame_stop *stop, cuflame_error *error)
{
    if (!prepare(run, error) || !measure(run, error))
        return false;
    while (!has_ended(run, stop))
        if (!run_round(run, error) || !measure(run, error))
            return false;
    if (*stop == CUFLAME_STOP_QUALITY && run->goal.within_quality)
        render_count_retries(run->render);
    else
        render_settle(run->render);
    return true;
}

bool cuflame_render_run_until(cuflame_render *render, const cuflame_goal *goal,
                              cuflame_progress progress, void *user, cuflame_outcome *outcome,
                              cuflame_error *error)
{
    Run run = {render, *goal, progress, user, .started = clock_seconds(), .meter.level = -1};
    cuflame_stop stop = CUFLAME_STOP_QUALITY;
    bool ended = goal->seconds == 0 && goal->noise == 0
                     ? cuflame_render_run(render, progress, user, error)
                     : check_goal(goal, error) && run_rounds(&run, &stop, error);
    if (outcome)
        *outcome = (cuflame_outcome){stop, tally_quality(render->tally, render->look),
                                     noise_level(&run.meter, render)};
    noise_release(&run.meter);
    return ended;
}
