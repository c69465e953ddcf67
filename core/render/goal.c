/* Runs a render in growing rounds until its time is up or its noise is low enough. */
#include "base/clock.h"
#include "base/doubles.h"
#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "render/noise.h"

#include <math.h>

/* A smaller round would hold too few orbits to show a flame. */
static const double LEAST_ROUND = 1 << 20;

/* Samples a pixel before noise is first measured: single hits follow no law of large numbers. */
static const double FIRST_QUALITY = 2;

typedef struct {
    Render *render;
    cuflame_goal goal;
    cuflame_progress progress;
    void *user;
    double started;
    double rate;  /* samples a second in the latest round; 0 before the first */
    double share; /* as last reported */
    NoiseMeter meter;
} Rounds;

static double seconds_left(const Rounds *rounds)
{
    return rounds->goal.seconds > 0 ? rounds->started + rounds->goal.seconds - clock_seconds()
                                    : HUGE_VAL;
}

/* A picture needs some samples, however long the warm-up. */
static bool is_out_of_time(const Rounds *rounds)
{
    return seconds_left(rounds) <= 0 && rounds->render->counts.samples > 0;
}

/* The most samples that may still be added. */
static uint64_t samples_allowed(const Rounds *rounds)
{
    uint64_t limit = (uint64_t)LIMIT_SAMPLES - 1;
    uint64_t room = limit - least(rounds->render->counts.samples, limit);
    return rounds->goal.within_quality ? least(render_samples_missing(rounds->render), room) : room;
}

/* An aimed round must also keep the device busy, and hold enough dives to tell the noise. */
static double least_round(const Render *render)
{
    if (!render->aim)
        return LEAST_ROUND;
    return fmax(LEAST_ROUND, fmax(render->aim->fair_steps, render->device->least_aimed_steps));
}

/* Rounds double the samples. Only the last factor, the time left, can differ between two runs. */
static uint64_t next_round(const Rounds *rounds)
{
    double done = (double)rounds->render->counts.samples, allowed = (double)samples_allowed(rounds);
    double for_noise = noise_samples_for(&rounds->meter, rounds->goal.noise);
    double least_measurable = ceil((NOISE_LEAST_GROWTH - 1) * done);
    double round = fmin(done, fmax(for_noise - done, least_measurable));
    round = fmax(round, least_round(rounds->render));
    /* An end at the quality needs two rounds, and a last one large enough to measure. */
    if (done == 0)
        round = fmin(round, ceil(allowed / 2));
    else if (done + allowed < NOISE_LEAST_GROWTH * (done + round))
        round = allowed;
    double affordable = rounds->rate > 0 ? rounds->rate * seconds_left(rounds) : 0;
    if (rounds->goal.seconds > 0)
        round = fmin(round, fmax(affordable, least_round(rounds->render)));
    return (uint64_t)fmin(round, allowed);
}

/* Follows whichever end is nearest, and never goes back. */
static bool report(Rounds *rounds, cuflame_error *error)
{
    double done = (double)rounds->render->counts.samples;
    double for_noise = noise_samples_for(&rounds->meter, rounds->goal.noise);
    double share = done / fmin(done + (double)samples_allowed(rounds), for_noise);
    if (rounds->goal.seconds > 0)
        share = fmax(share, 1 - seconds_left(rounds) / rounds->goal.seconds);
    rounds->share = clamp(share, rounds->share, 1);
    return !rounds->progress || rounds->progress(rounds->user, rounds->share) ||
           fail(error, CUFLAME_CANCELLED, "cancelled");
}

static bool run_round(Rounds *rounds, cuflame_error *error)
{
    Render *render = rounds->render;
    uint64_t samples_before = render->counts.samples;
    double seconds_before = render->iterate_seconds;
    render_open_job(render, next_round(rounds));
    do {
        if (!render_work(render, error) || !report(rounds, error))
            return false;
    } while (render->counts.samples < render->job_end && !is_out_of_time(rounds));
    rounds->rate = (double)(render->counts.samples - samples_before) /
                   fmax(render->iterate_seconds - seconds_before, 1e-6);
    return true;
}

static bool measure(Rounds *rounds, cuflame_error *error)
{
    const cuflame_camera *camera = &rounds->render->flame->camera;
    double done = (double)rounds->render->counts.samples;
    /* A quality that ends the run sooner still gets its last two rounds measured. */
    double first = fmin(FIRST_QUALITY * camera->width * camera->height,
                        (done + (double)samples_allowed(rounds)) / 3);
    return rounds->goal.noise == 0 || done < first || seconds_left(rounds) <= 0 ||
           noise_measure(&rounds->meter, rounds->render, error);
}

static bool has_ended(const Rounds *rounds, cuflame_stop *stop)
{
    if (samples_allowed(rounds) == 0)
        *stop = CUFLAME_STOP_QUALITY;
    else if (rounds->meter.level >= 0 && rounds->meter.level <= rounds->goal.noise)
        *stop = CUFLAME_STOP_NOISE;
    else if (is_out_of_time(rounds))
        *stop = CUFLAME_STOP_TIME;
    else
        return false;
    return true;
}

static bool prepare(Rounds *rounds, cuflame_error *error)
{
    Render *render = rounds->render;
    double kernel_samples = goal_kernel_samples(&rounds->goal, render->workload.kernel_samples);
    return (render->counts.samples > 0 || render_leave_open_ended(render, kernel_samples, error)) &&
           (rounds->goal.noise == 0 || noise_start(&rounds->meter, render, error));
}

static bool run_rounds(Rounds *rounds, cuflame_stop *stop, cuflame_error *error)
{
    if (!prepare(rounds, error) || !measure(rounds, error))
        return false;
    while (!has_ended(rounds, stop))
        if (!run_round(rounds, error) || !measure(rounds, error))
            return false;
    if (*stop == CUFLAME_STOP_QUALITY && rounds->goal.within_quality)
        render_count_retries(rounds->render);
    else
        render_settle(rounds->render);
    return true;
}

bool cuflame_render_run_until(cuflame_render *render, const cuflame_goal *goal,
                              cuflame_progress progress, void *user, cuflame_outcome *outcome,
                              cuflame_error *error)
{
    Rounds rounds = {render, *goal, progress, user, .started = clock_seconds(), .meter.level = -1};
    cuflame_stop stop = CUFLAME_STOP_QUALITY;
    bool ended = !goal_is_set(goal) ? cuflame_render_run(render, progress, user, error)
                                    : goal_check(goal, error) && run_rounds(&rounds, &stop, error);
    if (outcome)
        *outcome = (cuflame_outcome){stop, samples_quality(render->counts, render->flame),
                                     noise_level(&rounds.meter, render)};
    noise_release(&rounds.meter);
    return ended;
}
