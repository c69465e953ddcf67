#include "long_render.h"

#include <math.h>

/* Seconds between checkpoints: as long as the render has run, within these bounds. */
static const double SHORTEST_INTERVAL = 5, LONGEST_INTERVAL = 120;
/* But a histogram that is slow to write may take no more than this share of the time. */
static const double MOST_SPENT_SAVING = 0.05;

#define FIELD(parser, name) .parse = parser, .offset = offsetof(LongSettings, name)

const Option LIMIT_OPTIONS[] = {
    {"time", "SECONDS", "iterate each picture for this long, or to --quality if that is given",
     FIELD(parse_number, seconds), .low = 0.001, .high = 1e9},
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
     FIELD(parse_number, checkpoint_seconds), .low = 0.01, .high = 1e9},
    {0}};

bool has_goal(const LongSettings *settings)
{
    return settings->seconds.given || settings->noise.given;
}

typedef struct {
    const LongSettings *settings;
    cuflame_render *render;
    Result *result;
    cuflame_progress progress;
    void *user;
    double started, next_checkpoint;
    bool has_warned;
} Run;

static void plan_checkpoint(Run *run, double last_took)
{
    double now = seconds_now();
    double usual = fmin(fmax(now - run->started, SHORTEST_INTERVAL), LONGEST_INTERVAL);
    Number asked = run->settings->checkpoint_seconds;
    run->next_checkpoint =
        now + (asked.given ? asked.value : fmax(usual, last_took / MOST_SPENT_SAVING));
}

/* One that fails does not end the render: the disk may have room again by the next. */
static void save_checkpoint(Run *run)
{
    double begun = seconds_now();
    cuflame_error error;
    if (!cuflame_render_save(run->render, run->result->job->state_output, &error) &&
        !run->has_warned) {
        result_warn_now(run->result, format_text("a checkpoint was lost: %s", error.message));
        run->has_warned = true;
    }
    plan_checkpoint(run, seconds_now() - begun);
}

static bool between_passes(void *user, double share)
{
    Run *run = user;
    if (!run->progress(run->user, share))
        return false;
    if (run->result->job->state_output && share < 1 && seconds_now() >= run->next_checkpoint)
        save_checkpoint(run);
    return true;
}

bool long_render_run(const LongSettings *settings, cuflame_render *render, Result *result,
                     cuflame_progress progress, void *user)
{
    Run run = {settings, render, result, progress, user, .started = seconds_now()};
    plan_checkpoint(&run, 0);
    cuflame_goal goal = {.seconds = settings->seconds.value,
                         .noise = settings->noise.value,
                         .within_quality = settings->within_quality};
    if (!cuflame_render_run_until(render, &goal, between_passes, &run, &result->outcome,
                                  &result->error))
        return false;
    result->had_goal = has_goal(settings);
    if (result->had_goal || result->state)
        cuflame_flame_sampling(result->flame)->quality = result->outcome.quality;
    return true;
}
