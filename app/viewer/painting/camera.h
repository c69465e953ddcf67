/* Where a camera puts the points of its plane. Pixels count from the top left corner. */
#pragma once

#include "cuflame.h"

typedef struct {
    double x, y;
} Point;

double camera_pixels_per_unit(const cuflame_camera *camera);
Point camera_middle(const cuflame_camera *camera);
Point camera_to_plane(const cuflame_camera *camera, Point pixel);
Point camera_to_pixel(const cuflame_camera *camera, Point plane);

/* The camera that shows all of this one's picture in another size. */
cuflame_camera camera_fitted(cuflame_camera camera, int width, int height);
