/* Lets long work that has no progress function notice a stop. Short work is always finished. */
#pragma once

#include "base/clock.h"
#include "base/error.h"

typedef struct {
    cuflame_stopped stopped; /* NULL for work that is never given up */
    void *user;
    double ends;
} Patience;

static const double PATIENT_SECONDS = 0.3;

/* For work that begins now. */
static inline Patience patience_renewed(Patience patience)
{
    patience.ends = clock_seconds() + PATIENT_SECONDS;
    return patience;
}

/* Any thread may ask. Once it is false, `error` says that the work was cancelled. */
static inline bool patience_holds(const Patience *patience, cuflame_error *error)
{
    return !patience->stopped || clock_seconds() < patience->ends ||
           !patience->stopped(patience->user) || fail(error, CUFLAME_CANCELLED, "cancelled");
}
