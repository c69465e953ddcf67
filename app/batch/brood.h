/* Many new flames, no two alike, as the text of one file. */
#pragma once

#include "cuflame.h"
#include "flame_list.h"

typedef struct {
    const FlameList *parents;
    int parents_each; /* 0 for random flames, 1 for mutants and 2 for crosses */
    int count;
    cuflame_breeding_options options;
    const char *recipes; /* for random flames: names between commas, or NULL for all */
    cuflame_backdrop backdrop;
    unsigned aspects; /* for mutants: what may change, or 0 for a free mutation */
    double strength;
    const Overrides *overrides;
    bool shows_progress;
} BroodPlan;

typedef struct {
    char *xml; /* release it with free() */
    size_t size;
    int count;
} Brood;

/* After a failure or an interrupt the brood holds the flames so far. */
bool brood_raise(Brood *brood, const BroodPlan *plan, cuflame_error *error);
