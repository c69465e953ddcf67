/* Where a camera puts the points of its plane. */
#include "camera.h"

#include <math.h>

static Point turned(Point p, double degrees)
{
    double cosine = cos(degrees * M_PI / 180), sine = sin(degrees * M_PI / 180);
    return (Point){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

double camera_pixels_per_unit(const cuflame_camera *camera)
{
    return camera->scale * exp2(camera->zoom);
}

Point camera_middle(const cuflame_camera *camera)
{
    return (Point){camera->width / 2.0, camera->height / 2.0};
}

Point camera_to_plane(const cuflame_camera *camera, Point pixel)
{
    double scale = camera_pixels_per_unit(camera);
    Point middle = camera_middle(camera);
    Point offset = {(pixel.x - middle.x) * camera->pixel_aspect / scale,
                    (pixel.y - middle.y) / scale};
    offset = turned(offset, -camera->rotate);
    return (Point){camera->center_x + offset.x, camera->center_y + offset.y};
}

Point camera_to_pixel(const cuflame_camera *camera, Point plane)
{
    double scale = camera_pixels_per_unit(camera);
    Point middle = camera_middle(camera);
    Point offset = {plane.x - camera->center_x, plane.y - camera->center_y};
    offset = turned(offset, camera->rotate);
    return (Point){middle.x + offset.x * scale / camera->pixel_aspect, middle.y + offset.y * scale};
}

cuflame_camera camera_fitted(cuflame_camera camera, int width, int height)
{
    cuflame_camera_resize(&camera, width, height, CUFLAME_FIT_CONTAIN);
    return camera;
}
