/* What the pilot has found in an animation's latest frames. Any thread may fly a frame's pilot
 * ahead of its render, which then takes the findings. They are those that it would have made. */
#pragma once

#include "base/patience.h"
#include "kernel/aim.h"

typedef struct {
    Aim aim;
    double gain; /* see pilot.h */
} Findings;

typedef struct Logbook Logbook;

/* NULL for want of memory. */
Logbook *logbook_new(void);
void logbook_free(Logbook *logbook);

/* All that the findings of one animation depend on. */
typedef struct {
    double time;
    bool is_double;
} Sortie;

/* Gives the sortie's findings, and waits for them if they are under way. Else `*is_found` is false,
 * and the caller is to fly it and then call logbook_enter. Fails only if it is cancelled. */
bool logbook_consult(Logbook *logbook, Sortie sortie, const Patience *patience, Findings *findings,
                     bool *is_found, cuflame_error *error);

/* NULL `findings` leave the sortie to another. */
void logbook_enter(Logbook *logbook, Sortie sortie, const Findings *findings);
