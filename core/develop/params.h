/* Sets up the DevelopParams, with which a device turns its histogram into a picture. */
#pragma once

#include "develop/stages.h"
#include "flame/flame.h"

/* Rows of pixels: a whole picture, or a strip of it. */
typedef struct {
    int first, count;
} Rows;

/* All that lasts through a render. Fails for want of memory; either way `params` is fit for
 * develop_params_release. */
bool develop_params_build(DevelopParams *params, const Flame *flame, Rows rows);
void develop_params_release(DevelopParams *params);

/* The same without what takes long. It shares the tables, and is not to be released. */
DevelopParams develop_params_draft(const DevelopParams *params);

/* A pixel whose bins have n hits gets the light gain * log(1 + per_hit * n). */
typedef struct {
    double gain, per_hit;
} LightCurve;

/* Without the flame's density factor. */
LightCurve develop_light_curve(const Flame *flame, double brightness, double samples);

/* The rest, before each picture: exposure, tone and stages. `samples` are those that count, over
 * the flame's density factor. */
void develop_params_set_tone(DevelopParams *params, const Flame *flame, const cuflame_tone *tone,
                             double samples, cuflame_pixel_format format);
