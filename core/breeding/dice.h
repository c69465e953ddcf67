/* Random choices for breeding. C leaves the order of arguments open, so draw once a statement. */
#pragma once

#include "kernel/random.h"

#include <math.h>
#include <stdbool.h>

/* Numbers from `low` to `high`: any, or with a `step` only low, low + step and so on. */
typedef struct {
    double low, high, step;
} Span;

static inline double roll(Random *dice, double low, double high)
{
    return low + (high - low) * 0x1p-32 * random_next(dice);
}

static inline int roll_below(Random *dice, int count)
{
    return (int)roll(dice, 0, count);
}

static inline bool roll_chance(Random *dice, double chance)
{
    return roll(dice, 0, 1) < chance;
}

static inline double roll_span(Random *dice, Span span)
{
    if (span.step == 0)
        return roll(dice, span.low, span.high);
    return span.low +
           span.step * roll_below(dice, (int)lround((span.high - span.low) / span.step) + 1);
}

/* A factor from 1 / `most` to `most`. */
static inline double roll_factor(Random *dice, double most)
{
    return pow(most, roll(dice, -1, 1));
}
