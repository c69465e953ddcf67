/* The flames of several files as one list, for commands that need all of them at once. */
#pragma once

#include "inputs.h"
#include "job.h"
#include "overrides.h"

typedef struct {
    Strings paths;
    cuflame_flame **flames;
    size_t count, passed_over;
    Job first; /* where the first flame is from; the name belongs to the flame */
} Cast;

/* Reads the first `most` of the picked flames, and prints their warnings. For each file and flame
 * that cannot be had it adds a failed job to `failures`, which must not outlive the cast. */
Cast cast_read(Operands files, const Picking *picking, const Overrides *overrides, size_t most,
               Jobs *failures);
void cast_free(Cast *cast);
