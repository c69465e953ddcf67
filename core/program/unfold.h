/* Gives JWildfire's layers, and the shape of its depth of field, a form that a program can take.
 *
 * Each layer becomes a run of moments. All moments have the xforms of all layers, but only those of
 * their own layer have weight, or as final xforms a chance. A shaped aperture is one more xform. */
#pragma once

#include "program/moment.h"

typedef struct {
    const Moment *moments;
    int count;

    /* What those are made of, if they are not the ones that were given. */
    Moment *own_moments;
    Flame *flames;
} Unfolded;

/* It borrows from the flames of `moments`, and must be released even if this fails. */
bool unfold(Unfolded *unfolded, const Moment *moments, int count, cuflame_error *error);
void unfolded_release(Unfolded *unfolded);
