/* Steve Witham's mandalas. Three shears, each rounded to whole pixels, make nearly a rotation; a
 * pixel is coloured by how many laps it takes to come back exactly. */
#pragma once

#include "variations/figures/host/sketch.h"

typedef enum { MANDALA_BY_LOGARITHM, MANDALA_BY_COUNT, MANDALA_BY_REMAINDERS } MandalaColoring;

typedef struct {
    double width;
    double num, denom;                        /* the angle, as a share of a turn */
    double minsky, wobble, wrap_range, hskew; /* as the variations have them: picks from lists */
    double coloring;                          /* a MandalaColoring */
    double painted;                           /* 1 for what sketch_paint gives, 0 for the hue */
} PixelMandala;

/* A colour for each pixel, column by column. */
void mandala_tabulate(Table *table, PixelMandala settings);
