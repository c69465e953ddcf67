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

/* Runs the render to its end, with checkpoints if the job has a path for its state. After a stop
 * on time or noise, the result's flame has the quality that was reached. */
bool long_render_run(const LongSettings *settings, cuflame_render *render, Result *result,
                     cuflame_progress progress, void *user);
