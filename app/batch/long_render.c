#include "long_render.h"

#include <float.h>
#include <math.h>

/* Seconds between checkpoints: as long as the render has run, within these bounds. */
static const double SHORTEST_INTERVAL = 5, LONGEST_INTERVAL = 120;
/* But a histogram that is slow to write may take no more than this share of the time. */
static const double MOST_SPENT_SAVING = 0.05;

#define FIELD(parser, name) .parse = parser, .offset = offsetof(LongSettings, name)

const Option LIMIT_OPTIONS[] = {
    {"time", "SECONDS",
     "iterate each picture for this long, such as 90 or 2m, or to --quality if that is given",
     FIELD(parse_seconds, seconds), .low = 0.001, .high = 1e9},
    {"noise", "LEVEL",
     "likewise, until the picture's error is this many 8-bit levels; 1 is hard to see",
     FIELD(parse_number, noise), .low = 0.01, .high = 255},
    {"memory", "SIZE", "stay under this, such as 2G, in strips if need be",
     FIELD(parse_bytes, memory), .low = 1 << 20},
    {0}};

const Option STATE_OPTIONS[] = {
    {"save-state", "PATH",
     "keep the histogram, to resume, add quality, change tone or merge; a file, a folder or a "
     "pattern, as for -o",
     FIELD(parse_text, save_state)},
    {"checkpoint", "SECONDS", "save the state this often (default: from 5, growing to 120)",
     FIELD(parse_seconds, checkpoint_seconds), .low = 0.01, .high = 1e9},
    {0}};

bool has_goal(const LongSettings *settings)
{
    return settings->seconds.given || settings->noise.given;
}

static void plan_checkpoint(LongRender *run, double last_took)
{
    double now = seconds_now();
    double usual = fmin(fmax(now - run->started, SHORTEST_INTERVAL), LONGEST_INTERVAL);
    Number asked = run->settings->checkpoint_seconds;
    run->next_checkpoint =
        now + (asked.given ? asked.value : fmax(usual, last_took / MOST_SPENT_SAVING));
}

bool long_render_save(LongRender *run, cuflame_render *render, cuflame_error *error)
{
    const char *path = run->result->job->state_output;
    if (!path)
        return true;
    StateSave save = {.path = path};
    bool is_own = run->samples_saved > 0; /* the state that is there */
    bool written =
        cuflame_render_save(render, is_own ? path : state_save_begin(&save, path), error);
    if (!result_end_save(run->result, &save, written, error))
        return false;
    run->samples_saved = cuflame_render_describe(render).samples;
    run->seconds_saved = seconds_now() - run->started;
    return true;
}

bool long_render_is_saved(const LongRender *run, const cuflame_render *render)
{
    return run->samples_saved == cuflame_render_describe(render).samples;
}

bool long_render_rewind(LongRender *run, cuflame_error *error)
{
    return run->samples_saved == 0 || result_resume_saved_state(run->result, error);
}

/* One that fails does not end the render: the disk may have room again by the next. */
static void save_checkpoint(LongRender *run, cuflame_render *render)
{
    double begun = seconds_now();
    cuflame_error error;
    if (!long_render_save(run, render, &error) && !run->has_warned) {
        result_warn_now(run->result, format_text("a checkpoint was lost: %s", error.message));
        run->has_warned = true;
    }
    plan_checkpoint(run, seconds_now() - begun);
}

typedef struct {
    LongRender *run;
    cuflame_render *render;
} Passes;

/* A stop that comes during a checkpoint need wait for neither another pass nor another save. */
static bool between_passes(void *user, double share)
{
    const Passes *passes = user;
    LongRender *run = passes->run;
    bool is_due =
        run->result->job->state_output && share < 1 && seconds_now() >= run->next_checkpoint;
    if (is_due && run->progress(run->user, share))
        save_checkpoint(run, passes->render);
    return run->progress(run->user, share);
}

/* A budget of 0 would be none. */
static double seconds_left(const LongRender *run)
{
    Number budget = run->settings->seconds;
    return budget.given ? fmax(budget.value - run->seconds_saved, DBL_MIN) : 0;
}

bool long_render_run(LongRender *run, cuflame_render *render, cuflame_error *error)
{
    const LongSettings *settings = run->settings;
    Result *result = run->result;
    run->started = seconds_now() - run->seconds_saved;
    plan_checkpoint(run, 0);
    cuflame_goal goal = {.seconds = seconds_left(run),
                         .noise = settings->noise.value,
                         .within_quality = settings->within_quality};
    if (!cuflame_render_run_until(render, &goal, between_passes, &(Passes){run, render},
                                  &result->outcome, error))
        return false;
    result->had_goal = has_goal(settings);
    /* Where every step escapes it stays 0, which no flame can have. */
    if ((result->had_goal || result->state) && result->outcome.quality > 0)
        cuflame_flame_sampling(result->flame)->quality = result->outcome.quality;
    return true;
}
