/* Random choices for breeding. C leaves the order of arguments open, so draw once a statement. */
#pragma once

#include "kernel/random.h"

#include <math.h>
#include <stdbool.h>

/* Numbers from `low` to `high`: any, or with a `step` only low, low + step and so on. */
typedef struct {
    double low, high, step;
} Interval;

static inline double choose_between(Random *random, double low, double high)
{
    return low + (high - low) * 0x1p-32 * random_next(random);
}

static inline int choose_index(Random *random, int count)
{
    return (int)choose_between(random, 0, count);
}

static inline bool choose_chance(Random *random, double chance)
{
    return choose_between(random, 0, 1) < chance;
}

static inline double choose_in(Random *random, Interval interval)
{
    if (interval.step == 0)
        return choose_between(random, interval.low, interval.high);
    int steps = (int)lround((interval.high - interval.low) / interval.step);
    return interval.low + interval.step * choose_index(random, steps + 1);
}

/* A factor from 1 / `most` to `most`. */
static inline double choose_factor(Random *random, double most)
{
    return pow(most, choose_between(random, -1, 1));
}
