/* One picture to be made: where its flame is from, and where it goes. */
#pragma once

#include "variant.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *file;
    int index;       /* of the flame in its file; -1 for a file that could not be read */
    int flame_count; /* in its file */
    char *name;      /* the flame's; may be NULL */
    Variant variant; /* then `name` is the variant's */
    uint64_t changes_fingerprint; /* of --set and the variant; 0 without either */
    bool is_frame;                /* of an animation */
    int frame;
    uint64_t flames_fingerprint; /* of all the flames that a frame is made from */
    size_t source;               /* for the command's own use */

    /* Filled in by the batch. */
    char *output;
    char *state_output; /* NULL if no state is to be saved */
    char *error;        /* or by the command, if it knows beforehand that the assignment fails */
} Assignment;

/* A list that owns the assignments' texts, except `file`. Start it from zero. */
typedef struct {
    Assignment *items;
    size_t count;
} Assignments;

void assignments_add(Assignments *assignments, Assignment assignment);
/* A failure that is of no one flame, and so has the index -1. */
void assignments_add_failure(Assignments *assignments, const char *file, const char *cause);
void assignments_free(Assignments *assignments);
