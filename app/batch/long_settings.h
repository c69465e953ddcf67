/* The options of long renders and prints: a goal, a limit on memory, and a state to keep. */
#pragma once

#include "options.h"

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
