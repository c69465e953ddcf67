/* Lindenmayer systems: a word is rewritten letter by letter, and then steers a turtle. */
#pragma once

#include "variations/figures/host/sketch.h"

/* A grammar in Fractint's dialect, as lines. An angle of 0 means the grammar's own. */
void lsystem_draw(Table *table, const char *text, int rounds, double step, double degrees);

/* A grammar in the dialect of Laurens Lapre's Lparser. A row is the three corners of a triangle and
 * its colour: a palette coordinate or, if `painted`, what sketch_paint gives. */
void lsystem_build(Table *table, const char *text, bool painted);
