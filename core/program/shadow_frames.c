#define REAL_IS_DOUBLE 1
#include "program/shadow_frames.h"

#include "base/doubles.h"
#include "program/extras.h"

_Static_assert((int)LIMIT_LIGHTS == MAX_LIGHTS, "every light may have a map");
_Static_assert((uint64_t)MAX_LIGHTS *LIMIT_SHADOW_MAP_SIDE *LIMIT_SHADOW_MAP_SIDE <= UINT32_MAX,
               "a cell's index has 32 bits");

ShadowFrames shadow_frames_of(const Flame *flame)
{
    int count = solid_shadow_map_count(flame);
    return (ShadowFrames){.count = (uint32_t)count,
                          .side = count > 0 ? (uint32_t)solid_shadow_map_side(flame) : 0};
}

/* A turn about y by the azimuth, and then one about x by the altitude. */
Basis light_basis(const DistantLight *light)
{
    double up = to_radians(fmod(light->altitude, 360));
    double around = to_radians(fmod(light->azimuth, 360));
    return (Basis){{{cos(around), 0, -sin(around)},
                    {sin(up) * sin(around), cos(up), sin(up) * cos(around)},
                    {cos(up) * sin(around), -sin(up), cos(up) * cos(around)}}};
}

Basis shadow_basis(const Flame *flame, uint32_t map)
{
    Lighting lighting = solid_lighting(flame);
    int light = 0;
    for (uint32_t passed = 0; light < lighting.light_count - 1; light++)
        if (lighting.lights[light].casts_shadows && passed++ == map)
            break;
    return light_basis(&lighting.lights[light]);
}

SolidView solid_view_of(const Flame *flame)
{
    Camera camera = {0};
    CameraExtras extras = extras_of_camera(flame, &(HitPlan){0}, 0, &camera);
    return (SolidView){{{{camera.right.x, camera.right.y, camera.right.z},
                         {camera.down.x, camera.down.y, camera.down.z},
                         {camera.ahead.x, camera.ahead.y, camera.ahead.z}}},
                       {extras.position.x, extras.position.y, extras.position.z},
                       {extras.focus.x, extras.focus.y, extras.focus.z},
                       extras.blur_area,
                       extras.blur_exponent};
}

/* Takes a point from the camera's space to `scale` times its place along `axis`, plus `offset`. */
static void aim(float *row, const SolidView *view, const double *axis, double scale, double offset)
{
    for (int i = 0; i < 3; i++) {
        const double *own = view->basis.axes[i];
        double factor = scale * (own[0] * axis[0] + own[1] * axis[1] + own[2] * axis[2]);
        row[i] = (float)factor;
        offset -= factor * view->position[i];
    }
    row[3] = (float)offset;
}

ShadowMaps shadow_maps_in(const ShadowFrames *frames, const Flame *flame)
{
    ShadowMaps maps = {.count = frames->count,
                       .side = frames->side,
                       .pitch = shadow_grid(1, frames->side).width * CELLS_IN_BIN};
    for (uint32_t map = 0; map < maps.count; map++) {
        SolidView view = solid_view_of(flame);
        Basis light = shadow_basis(flame, map);
        for (int axis = 0; axis < 2; axis++) {
            double low = (double)frames->bounds[map][axis][0];
            double scale = maps.side / ((double)frames->bounds[map][axis][1] - low);
            aim(maps.views[map][axis], &view, light.axes[axis], scale, -low * scale);
        }
        aim(maps.views[map][2], &view, light.axes[2], 1, 0);
    }
    return maps;
}
