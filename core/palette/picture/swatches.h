/* The few colours that stand for a picture. */
#pragma once

#include "palette/picture/census.h"
#include "palette/picture/oklab.h"

enum { MOST_SWATCHES = 12 };

typedef struct {
    Oklab color;
    double share; /* of the picture */
} Swatch;

typedef struct {
    Swatch items[MOST_SWATCHES];
    int count;
} Swatches;

/* Finds at least one, or fails. */
bool swatches_find(const Census *census, Swatches *swatches, cuflame_error *error);

/* How unlike two colours are, with more regard for hue than for lightness. */
double swatches_difference(Oklab one, Oklab other);
