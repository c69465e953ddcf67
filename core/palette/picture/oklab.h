/* Björn Ottosson's Oklab, in which equal distances look about equally large. */
#pragma once

#include <stdint.h>

/* The lightness is from 0 to 1. Colours that are 0.02 apart can just be told from each other. */
typedef struct {
    double lightness, a, b;
} Oklab;

/* sRGB's levels are from 0 to 255. A colour that it lacks is clipped. */
Oklab oklab_from_srgb(const double rgb[3]);
void oklab_to_srgb(Oklab color, uint8_t rgb[3]);

Oklab oklab_lerp(Oklab from, Oklab to, double share);
double oklab_distance(Oklab one, Oklab other);
double oklab_chroma(Oklab color);
