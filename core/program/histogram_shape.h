/* The histogram that a program plots into. */
#pragma once

#include "cuflame.h"
#include "kernel/histogram.h"

typedef struct {
    BinGrid grid;
    uint32_t whole_height; /* in bins, of which `grid` may be a strip */
    int supersample;
} HistogramShape;

/* Down the picture. */
static inline double camera_bins_per_unit(const cuflame_camera *camera, int supersample)
{
    return cuflame_camera_pixels_per_unit(camera) * supersample;
}
