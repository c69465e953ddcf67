/* Iterating to a budget of time or a level of noise, and keeping the histogram on the way. */
#pragma once

#include "options.h"
#include "result.h"

typedef struct {
    Number seconds, noise;
    bool within_quality; /* these two do not go past the flame's quality */
    uint64_t memory;     /* 0 unless given */
    const char *save_state;
    Number checkpoint_seconds;
} LongSettings;

/* Both fill in a LongSettings. */
extern const Option LIMIT_OPTIONS[]; /* --time, --noise, --memory */
extern const Option STATE_OPTIONS[]; /* --save-state, --checkpoint */

bool has_goal(const LongSettings *settings);

/* It lasts through all the devices that try the picture. Start the rest from zero. */
typedef struct {
    const LongSettings *settings;
    Result *result;
    cuflame_progress progress;
    void *user;

    double started, next_checkpoint; /* `started` lies back by the time of a checkpoint resumed */
    uint64_t samples_saved;          /* in the latest state; 0 before the first */
    double seconds_saved;            /* that went into it */
    bool has_warned;
} LongRender;

/* Before a render starts: if an earlier device left a checkpoint, it becomes the result's `state`.
 */
bool long_render_rewind(LongRender *run, cuflame_error *error);

/* Runs the render to its end, with checkpoints if the job has a path for its state. After a stop
 * on time or noise, the result's flame has the quality that was reached. */
bool long_render_run(LongRender *run, cuflame_render *render, cuflame_error *error);

/* Saves the state, if the job has a path for it. */
bool long_render_save(LongRender *run, cuflame_render *render, cuflame_error *error);
bool long_render_is_saved(const LongRender *run, const cuflame_render *render);
