/* The histogram that a program plots into. */
#pragma once

#include "flame/flame.h"
#include "kernel/histogram.h"

typedef struct {
    BinGrid grid;
    uint32_t whole_height; /* in bins, of which `grid` may be a strip */
    int supersample;
    uint32_t cloud_points; /* how finely it shows subflames; 0 will do for a trial */
} HistogramShape;

/* Down the picture. */
static inline double camera_bins_per_unit(const cuflame_camera *camera, int supersample)
{
    return cuflame_camera_pixels_per_unit(camera) * supersample;
}

/* A point at x from the picture's centre, after rotation, is in the whole picture's bin
 * floor(origin_x + across * x), and likewise down. */
typedef struct {
    double across, down, origin_x, origin_y;
} BinMap;

BinMap histogram_bin_map(const Flame *flame, HistogramShape shape);
