/* What the options of `animate` make of its flames: keys, loops, morphs or a flight, and sweeps. */
#pragma once

#include "flame_list.h"

typedef struct {
    char *path;
    double from, to;
    cuflame_sweep kind;
} FilmSweep;

typedef struct {
    FilmSweep *items;
    size_t count;
} FilmSweeps;

typedef struct {
    bool loop, morph, fly, no_blur, own_exposure;
    Number seconds, fps;
    FilmSweeps sweeps;
} Direction;

OptionParser parse_film_sweep; /* FilmSweeps, which it adds to */
void direction_free(Direction *direction);

static inline bool direction_takes_keys(const Direction *direction)
{
    return !direction->loop && !direction->morph && !direction->fly;
}

/* As flame_list_read. A lone flame that is to be flown into becomes two shots, and the list's
 * fingerprint tells one flight or sweep from another. Ends the program if the options do not go
 * together. */
FlameList direction_read(const Direction *direction, Operands files, const Picking *picking,
                         const Overrides *overrides, const Command *command, Assignments *failures);

/* NULL after a failure. */
cuflame_animation *direction_stage(const Direction *direction, const FlameList *list,
                                   const Overrides *overrides, cuflame_error *error);

/* Whether any of the flames has JWildfire's motion curves, or a <motion>. */
bool has_motion_curves(const FlameList *list);
bool has_motion_elements(const FlameList *list);
