/* Where a camera puts the points of its plane. */
#pragma once

#include "cuflame.h"

/* What is worked out once for many points. */
typedef struct {
    const cuflame_camera *camera;
    double across, down; /* pixels per unit */
    double cosine, sine;
} CameraMap;

CameraMap camera_map_of(const cuflame_camera *camera);
cuflame_point camera_map_to_pixel(const CameraMap *map, cuflame_point point);
