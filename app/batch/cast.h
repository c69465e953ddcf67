/* The flames of several files as one list, for commands that need all of them at once. */
#pragma once

#include "inputs.h"
#include "output_names.h"
#include "overrides.h"

typedef struct {
    Strings paths;
    Strings warnings; /* of all the flames */
    cuflame_flame **flames;
    size_t count, passed_over;
    size_t bytes; /* that the flames take in memory */
    Job first;    /* where the first flame is from; the name belongs to the flame */
} Cast;

/* Reads the first `most` of the picked flames, and prints their warnings. For each file and flame
 * that cannot be had it adds a failed job to `failures`, which must not outlive the cast. */
Cast cast_read(Operands files, const Picking *picking, const Overrides *overrides, size_t most,
               Jobs *failures);
/* Keeps its files from being written over. */
void cast_protect(const Cast *cast, Names *names);
void cast_free(Cast *cast);
