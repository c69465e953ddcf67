/* A small, quick render of a flame, from which to set its brightness and to judge it. */
#pragma once

#include "flame/flame.h"

/* More than this adds no merit. */
#define PREVIEW_FULL_COVERAGE 0.3

typedef struct {
    double on_screen;  /* the share of the points */
    double brightness; /* at which the brightest parts are just short of white, or of solid ink */
    double gamma;      /* the flame's own, unless it was to be fitted */
    /* With those two: */
    double coverage; /* the share of the picture that is lit */
    double merit;    /* 0 for a blank or a dot; about 1 for a picture full of detail and colour */
} PreviewScore;

/* The light of a flame on paper is its ink. */
bool preview_score(cuflame_device *device, const Flame *flame, bool fits_gamma, PreviewScore *score,
                   cuflame_error *error);
