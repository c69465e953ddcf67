/* Sets up the Darkroom, in which a device turns its histogram into a picture. */
#pragma once

#include "flame/flame.h"
#include "kernel/darkroom.h"

/* Rows of pixels: a whole picture, or a strip of it. */
typedef struct {
    int first, count;
} Rows;

/* The bins that a picture needs on each side, for its filter and its density estimation. */
int darkroom_margin(const cuflame_sampling *sampling);

/* Everything but the exposure and the tone. Fails for want of memory; either way the room is fit
 * for darkroom_release. */
bool darkroom_build(Darkroom *room, const Flame *flame, Rows rows);
void darkroom_release(Darkroom *room);

/* `samples` are those that count. */
void darkroom_expose(Darkroom *room, const cuflame_camera *camera, const cuflame_tone *tone,
                     double samples, cuflame_pixel_format format);
