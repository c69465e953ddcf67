/* How much of a flame its camera sees. */
#pragma once

#include "analysis/cloud.h"

/* From the plane to pixels. */
typedef struct {
    const cuflame_camera *camera;
    double across, down, cosine, sine;
} View;

View view_of(const cuflame_camera *camera);
Place view_pixel(const View *view, double x, double y);
bool view_holds(const View *view, Place pixel);

/* Whether the view is no further from the cloud than the points there are from each other, so that
 * a larger cloud might well reach it. The cloud must have points. */
bool view_adjoins(const View *view, const Cloud *cloud);

/* Whether less than `share` of the samples fall into the view, as far as a million or so
 * can tell. An ordinary view is passed after a few steps. */
bool view_gets_less(const Flame *flame, double share);
