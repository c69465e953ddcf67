/* Analyses the layer that is being edited, in the background and whenever the edits pause. */
#pragma once

#include "editor.h"

/* Start it from zero, with its editor. */
typedef struct {
    const Editor *editor;
    cuflame_analysis *analysis; /* or NULL */
    bool diverges;
    unsigned subject; /* the live render's, that it was begun for */
    int layer;
    bool is_running;
} Diagnosis;

/* Returns whether one will fall due with time alone. */
bool diagnosis_update(Diagnosis *diagnosis);
/* After the background worker has ended. */
void diagnosis_release(Diagnosis *diagnosis);

/* False while the flame has changed since. */
bool diagnosis_is_current(const Diagnosis *diagnosis);
/* The latest figures of the chosen xform, or NULL. */
const cuflame_xform_analysis *diagnosis_of_chosen(const Diagnosis *diagnosis);
