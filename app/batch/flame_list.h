/* The flames of several files as one list, for commands that need all of them at once. */
#pragma once

#include "cuflame.h"
#include "inputs.h"
#include "output_names.h"
#include "overrides.h"
#include "string_list.h"

typedef struct {
    Strings paths;
    Strings warnings; /* of all the flames */
    cuflame_flame **flames;
    size_t count, passed_over;
    size_t bytes;     /* that the flames take in memory */
    Assignment first; /* where the first flame is from; the name belongs to the flame */
} FlameList;

/* Reads the first `most` of the picked flames, and prints their warnings. For each file and flame
 * that cannot be had it adds a failed assignment to `failures`, which must not outlive the list. */
FlameList flame_list_read(Operands files, const Picking *picking, const Overrides *overrides,
                          size_t most, Assignments *failures);
/* Keeps its files from being written over. */
void flame_list_protect(const FlameList *list, Names *names);
void flame_list_free(FlameList *list);
