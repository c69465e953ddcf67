/* How much of a flame its camera sees. */
#pragma once

#include "analysis/cloud.h"
#include "flame/camera_map.h"

/* The whole pixel that a point of the plane falls on. */
Position view_pixel(const CameraMap *view, double x, double y);
bool view_holds(const CameraMap *view, Position pixel);

/* Whether the view is no further from the cloud than the points there are from each other, so that
 * a larger cloud might well reach it. The cloud must have points. */
bool view_adjoins(const CameraMap *view, const Cloud *cloud);

/* Whether less than `share` of the samples fall into the view, as far as a million or so
 * can tell. An ordinary view is passed after a few steps. */
bool view_gets_less(const Flame *flame, double share);
