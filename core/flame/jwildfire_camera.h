/* Where JWildfire's camera differs from the genome's. */
#pragma once

#include "base/doubles.h"
#include "flame/flame.h"

/* It takes less than this for zero. */
#define JWILDFIRE_EPSILON 1e-8

static inline bool jwildfire_views_in_3d(const Flame *flame)
{
    const cuflame_camera *camera = &flame->camera;
    const double causes[] = {camera->pitch,          camera->yaw,      flame->bank,
                             camera->perspective,    flame->fade_rate, flame->camera_x,
                             camera->depth_of_field, flame->camera_y,  flame->camera_z};
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        if (fabs(causes[i]) > JWILDFIRE_EPSILON)
            return true;
    return flame->renders_solid;
}

typedef struct {
    double x, y;
} PlanePoint;

/* Its 3D camera turns the picture about the origin, and then measures the centre, the focus and its
 * own position. The genome turns last, about the centre. `sense` is 1 from the genome's plane to
 * JWildfire's, and -1 back. */
static inline PlanePoint jwildfire_turned(const Flame *flame, double x, double y, double sense)
{
    double turn = jwildfire_views_in_3d(flame) ? sense * to_radians(flame->camera.rotate) : 0;
    return (PlanePoint){cos(turn) * x - sin(turn) * y, sin(turn) * x + cos(turn) * y};
}
