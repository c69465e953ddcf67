#include "render/checkpoints.h"

#include "base/clock.h"
#include "base/doubles.h"

#include <math.h>

/* Seconds between checkpoints: as long as the render has run, within these bounds. */
static const double SHORTEST_INTERVAL = 5, LONGEST_INTERVAL = 120;
/* But a histogram that is slow to write may take no more than this share of the time. */
static const double MOST_SPENT_SAVING = 0.05;

bool checkpoints_rewind(Checkpoints *checkpoints, Subject *subject, cuflame_error *error)
{
    if (checkpoints->samples_saved == 0)
        return true;
    const char *path = checkpoints->request->state_path;
    cuflame_error cause;
    cuflame_state_free(checkpoints->resumed);
    subject->state = checkpoints->resumed = cuflame_state_open(path, &cause);
    /* Another program may have put its own state there. */
    return (subject->state &&
            cuflame_flames_share_histogram(cuflame_state_describe(subject->state).flame,
                                           subject->flame, &cause)) ||
           fail(error, cause.status, "%.400s: %.600s", path, cause.message);
}

void checkpoints_release(Checkpoints *checkpoints)
{
    cuflame_state_free(checkpoints->resumed);
}

static void plan_next(Checkpoints *checkpoints, double last_took)
{
    double now = clock_seconds(), asked = checkpoints->request->checkpoint_seconds;
    double usual = clamp(now - checkpoints->started, SHORTEST_INTERVAL, LONGEST_INTERVAL);
    checkpoints->next = now + (asked > 0 ? asked : fmax(usual, last_took / MOST_SPENT_SAVING));
}

void checkpoints_start_clock(Checkpoints *checkpoints)
{
    checkpoints->started = clock_seconds() - checkpoints->seconds_saved;
    plan_next(checkpoints, 0);
}

bool checkpoint_is_due(const Checkpoints *checkpoints)
{
    return checkpoints->request->state_path && clock_seconds() >= checkpoints->next;
}

Saving checkpoints_saving(const Checkpoints *checkpoints)
{
    const Request *request = checkpoints->request;
    return (Saving){.path = request->state_path,
                    .guard = checkpoints->samples_saved == 0 ? request->guard : NULL,
                    .user = request->guard_user};
}

bool checkpoints_save(Checkpoints *checkpoints, Render *render, cuflame_error *error)
{
    if (!checkpoints->request->state_path)
        return true;
    Saving saving = checkpoints_saving(checkpoints);
    checkpoints->is_saved = saving_add(&saving, render, error);
    saving_release(&saving);
    if (!checkpoints->is_saved)
        return false;
    checkpoints->samples_saved = cuflame_render_describe(render).samples;
    checkpoints->seconds_saved = clock_seconds() - checkpoints->started;
    return true;
}

void checkpoint_take(Checkpoints *checkpoints, Render *render)
{
    double begun = clock_seconds();
    cuflame_error error;
    if (!checkpoints_save(checkpoints, render, &error) && !checkpoints->has_warned) {
        tell(checkpoints->request->listener, CUFLAME_NOTICE_WARNING, "a checkpoint was lost: %s",
             error.message);
        checkpoints->has_warned = true;
    }
    plan_next(checkpoints, clock_seconds() - begun);
}
