/* Aims a flame's camera at its attractor. */
#include "analysis/quick_check.h"
#include "analysis/shape.h"
#include "base/doubles.h"
#include "base/error.h"

#include <math.h>

/* The share of the picture's side that the bounds fill. */
static const double FILL = 0.9;

/* The flame keeps the way up that it had, unless a turn shows it this much larger. */
static const double WORTH_TURNING = 1.2;

static cuflame_camera fit(QuickCheck *check, cuflame_camera camera, double degrees)
{
    double turn = to_radians(degrees);
    cuflame_bounds bounds = cloud_bounds(&check->stats, &check->cloud, turn);
    double across = (bounds.min_x + bounds.max_x) / 2, down = (bounds.min_y + bounds.max_y) / 2;
    camera.center_x = cos(turn) * across + sin(turn) * down;
    camera.center_y = cos(turn) * down - sin(turn) * across;
    camera.rotate = degrees;
    camera.zoom = 0;
    camera.scale = FILL / fmax((bounds.max_x - bounds.min_x) / (camera.width * camera.pixel_aspect),
                               (bounds.max_y - bounds.min_y) / camera.height);
    return camera;
}

/* The rotation nearest to the camera's that lays the longest axis along the longer side. */
static double rotation_along_axis(QuickCheck *check, const cuflame_camera *camera)
{
    cuflame_bounds bounds = cloud_bounds(&check->stats, &check->cloud, 0);
    cuflame_axis axis = cloud_ellipse(&check->stats, &check->cloud, bounds).axes[0];
    double side = camera->width * camera->pixel_aspect >= camera->height ? 0 : 90;
    double degrees = side - to_degrees(atan2(axis.y, axis.x));
    return camera->rotate + remainder(degrees - camera->rotate, 180);
}

bool cuflame_flame_auto_frame(cuflame_flame *flame, cuflame_error *error)
{
    if (!cuflame_flame_validate(flame, error))
        return false;
    QuickCheck check;
    cuflame_camera camera = flame->camera;
    if (quick_check_open(&check, flame, error) && !check.fault) {
        cuflame_camera upright = fit(&check, camera, camera.rotate);
        cuflame_camera turned = fit(&check, camera, rotation_along_axis(&check, &camera));
        camera = turned.scale > WORTH_TURNING * upright.scale ? turned : upright;
    }
    if (!quick_check_close(&check))
        return false;
    if (check.fault)
        return fail(error, CUFLAME_BAD_INPUT, "there is nothing to frame: %s", check.fault);
    flame->camera = camera;
    return true;
}
