/* The shares that the keys have in one moment, and numbers mixed by them. */
#pragma once

enum { MIX_MAX_KEYS = 4 };

typedef struct {
    int count;                   /* 1, 2, or 4 along a spline */
    double shares[MIX_MAX_KEYS]; /* they sum to 1, and may be negative */
    int leader;                  /* the key with the largest share */
    double progress;             /* 0 to 1 on the way between the two middle keys */
} Mix;

/* `progress` may lie a little outside 0 to 1. Four keys give a Catmull-Rom spline. */
Mix mix_at(int count, double progress);

/* From 0 to 1, starting and ending at rest. */
double ease(double progress);

/* By equal factors, where both ends are above zero. Exact at the ends, and where they agree. */
double lerp_in_ratio(double from, double to, double share);

/* One field of all keys. `keys` holds MIX_MAX_KEYS valid pointers, however many count. */
#define OF_KEYS(keys, field) \
    ((const double[]){(keys)[0]->field, (keys)[1]->field, (keys)[2]->field, (keys)[3]->field})

/* Exact at a key, and where all keys agree. */
double mix_numbers(const Mix *mix, const double *values);

/* The next three rein in the overshoot of splines, and of a shutter that is open past the end. */

/* Goes past `low` and `high` no further than a key does. */
double mix_within(const Mix *mix, const double *values, double low, double high);
/* Stays in the range of the keys. */
double mix_between(const Mix *mix, const double *values);
/* Stays above zero if the keys do. */
double mix_positive(const Mix *mix, const double *values);
