#include "flame/camera_map.h"

#include "base/doubles.h"
#include "flame/jwildfire_raster.h"

#include <math.h>

double cuflame_camera_pixels_per_unit(const cuflame_camera *camera)
{
    return camera->scale * exp2(camera->zoom);
}

double cuflame_camera_samples(const cuflame_camera *camera, double quality)
{
    return quality * camera->width * camera->height * pow(4, camera->zoom);
}

double cuflame_flame_samples(const cuflame_flame *flame, double quality)
{
    if (!flame->is_jwildfires)
        return cuflame_camera_samples(&flame->camera, quality);
    return quality * jwildfire_samples_per_quality(flame) * pow(4, flame->camera.zoom);
}

CameraMap camera_map_of(const cuflame_camera *camera)
{
    double down = cuflame_camera_pixels_per_unit(camera), angle = to_radians(camera->rotate);
    return (CameraMap){camera, down / camera->pixel_aspect, down, cos(angle), sin(angle)};
}

cuflame_point camera_map_to_pixel(const CameraMap *map, cuflame_point point)
{
    const cuflame_camera *camera = map->camera;
    double x = point.x - camera->center_x, y = point.y - camera->center_y;
    return (cuflame_point){map->across * (map->cosine * x - map->sine * y) + camera->width / 2.0,
                           map->down * (map->sine * x + map->cosine * y) + camera->height / 2.0};
}

cuflame_point cuflame_camera_to_pixel(const cuflame_camera *camera, cuflame_point point)
{
    CameraMap map = camera_map_of(camera);
    return camera_map_to_pixel(&map, point);
}

cuflame_point cuflame_camera_to_plane(const cuflame_camera *camera, cuflame_point pixel)
{
    CameraMap map = camera_map_of(camera);
    double x = (pixel.x - camera->width / 2.0) / map.across;
    double y = (pixel.y - camera->height / 2.0) / map.down;
    return (cuflame_point){camera->center_x + (map.cosine * x + map.sine * y),
                           camera->center_y + (map.cosine * y - map.sine * x)};
}
