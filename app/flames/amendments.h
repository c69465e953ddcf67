/* The changes to a flame that --set, --add, --copy and --remove ask for, in their order. */
#pragma once

#include "cuflame.h"
#include "options.h"

/* Sweeps add theirs to those of the command line. */
enum { MOST_AMENDMENTS = 1000, MOST_SWEPT = 2 };

typedef bool Amender(cuflame_flame *flame, const char *text, cuflame_error *error);

typedef struct {
    Amender *apply;
    const char *text;
} Amendment;

/* Start it from zero. It owns nothing. */
typedef struct {
    Amendment items[MOST_AMENDMENTS + MOST_SWEPT];
    int count;
} Amendments;

/* Each appends to an Amendments. */
OptionParser parse_assignment, parse_addition, parse_copy, parse_removal;

/* Splits the "PATH=VALUES" of a sweep. Its values are empty if the text has another form. */
typedef struct {
    const char *path, *values; /* within the text */
    size_t path_length;
} SweepText;

SweepText split_sweep(const char *text);

/* Those of the view are the ones that framing would undo: centre, scale, zoom and rotation. */
typedef enum { AMEND_ALL_BUT_VIEW = 1, AMEND_VIEW = 2, AMEND_ALL = 3 } AmendmentStage;

bool amendments_apply(const Amendments *amendments, AmendmentStage stage, cuflame_flame *flame,
                      cuflame_error *error);

/* The bits of cuflame_replacement for the settings that get a new value outright. */
unsigned amendments_replaced(const Amendments *amendments);
unsigned path_replaced(const char *path);
