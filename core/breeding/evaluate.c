#include "breeding/evaluate.h"

#include "analysis/quick_check.h"
#include "analysis/shape.h"
#include "base/doubles.h"
#include "base/error.h"
#include "breeding/offspring.h"
#include "breeding/preview_score.h"
#include "cuflame.h"

#include <math.h>

/* A parent's brightness is its artist's choice, and stays unless it is off by more than this. */
static const double BRIGHTNESS_LEEWAY = 2.5;

static const double THIN_DIMENSION = 0.8, FULL_DIMENSION = 1.4;

/* A view gives way only to one with this many times its merit. */
static const double WORTH_A_CHANGE = 1.3;

/* A thin halo can leave the whole attractor's body small, so closer views are tried too, as long
 * as they cut off no more than a halo. */
static const double CLOSER = 1.6, MOST_IN_HALO = 0.08;
enum { CLOSER_VIEWS = 2 };

static const double UPRIGHT_FILL = 0.88;

/* Symmetry shows only if the camera is upright, and on the mirror or the centre of the turns. */
static void square_up(Flame *flame)
{
    cuflame_camera *camera = &flame->camera;
    for (int i = 0; !flame->final && i < flame->xform_count; i++) {
        const Xform *xform = &flame->xforms[i];
        if (xform->weight <= 0 || !gives_symmetry(xform))
            continue;
        camera->rotate = 90 * round(camera->rotate / 90);
        camera->center_x = 0;
        if (xform->affine.m[3] != 1)
            camera->center_y = 0;
    }
}

/* cuflame_flame_auto_frame would lay a tall flame on its side. */
static bool frame_upright(Flame *flame, cuflame_error *error)
{
    QuickCheck check;
    cuflame_camera *camera = &flame->camera;
    if (quick_check_open(&check, flame, error) && !check.fault) {
        cuflame_bounds box = cloud_bounds(&check.stats, &check.cloud, 0);
        camera->center_x = (box.min_x + box.max_x) / 2;
        camera->center_y = (box.min_y + box.max_y) / 2;
        camera->scale = UPRIGHT_FILL / fmax((box.max_x - box.min_x) / camera->width,
                                            (box.max_y - box.min_y) / camera->height);
    }
    return quick_check_close(&check) &&
           (!check.fault || fail(error, CUFLAME_BAD_INPUT, "%s", check.fault));
}

typedef struct {
    cuflame_camera camera;
    PreviewScore score;
    bool fits_gamma;
} ViewSearch;

static bool try_view(cuflame_device *device, const Flame *flame, double least_on_screen,
                     ViewSearch *best, cuflame_error *error)
{
    PreviewScore score;
    if (!preview_score(device, flame, best->fits_gamma, &score, error))
        return false;
    if (score.on_screen >= least_on_screen && score.merit > WORTH_A_CHANGE * best->score.merit)
        *best = (ViewSearch){flame->camera, score, best->fits_gamma};
    return true;
}

/* Leaves `best` without merit if the flame diverges or collapses, unless its parent's view shows
 * a picture all the same, as it does of tilings that spread without end. */
static bool find_view(cuflame_device *device, Flame *flame, ViewOrigin origin, ViewSearch *best,
                      cuflame_error *error)
{
    if (origin == VIEW_COMPOSED || origin == VIEW_KEPT)
        return try_view(device, flame, 0, best, error);
    Flame whole = *flame;
    cuflame_error why;
    bool framed = origin == VIEW_UPRIGHT ? frame_upright(&whole, &why)
                                         : cuflame_flame_auto_frame(&whole, &why);
    if (!framed && why.status != CUFLAME_BAD_INPUT)
        return fail(error, why.status, "%s", why.message);
    if ((origin == VIEW_INHERITED || (origin == VIEW_PROPOSED && framed)) &&
        !try_view(device, flame, 0, best, error))
        return false;
    if (!framed)
        return true;
    if (origin == VIEW_UPRIGHT)
        return try_view(device, &whole, 0, best, error);
    square_up(&whole);
    for (int i = 0; i <= CLOSER_VIEWS && best->score.coverage < PREVIEW_FULL_COVERAGE; i++) {
        if (!try_view(device, &whole, i > 0 ? 1 - MOST_IN_HALO : 0, best, error))
            return false;
        whole.camera.scale *= CLOSER;
    }
    return true;
}

/* Lines and dust fill a preview's large pixels, but at full size they leave the picture bare. */
static bool mark_down_if_thin(const Flame *flame, double *merit, cuflame_error *error)
{
    QuickCheck check;
    if (quick_check_open(&check, flame, error) && !check.fault) {
        cuflame_bounds bounds = cloud_bounds(&check.stats, &check.cloud, 0);
        double dimension = cloud_dimension(&check.stats, &check.cloud, bounds);
        *merit *= clamp((dimension - THIN_DIMENSION) / (FULL_DIMENSION - THIN_DIMENSION), 0.1, 1);
    }
    return quick_check_close(&check);
}

bool evaluate(cuflame_device *device, Flame *flame, ViewOrigin origin, double *merit,
              cuflame_error *error)
{
    if (origin != VIEW_KEPT)
        flame->density_factor = 1; /* a parent's may be for a close view, which the child loses */
    bool is_child = origin == VIEW_INHERITED || origin == VIEW_KEPT;
    ViewSearch best = {.camera = flame->camera, .fits_gamma = !is_child};
    if (!find_view(device, flame, origin, &best, error))
        return false;
    flame->camera = best.camera;
    *merit = best.score.merit;
    double wanted = best.score.brightness, leeway = is_child ? BRIGHTNESS_LEEWAY : 1;
    if (*merit > 0 && origin != VIEW_KEPT) {
        flame->tone.brightness = clamp(flame->tone.brightness, wanted / leeway, wanted * leeway);
        flame->tone.gamma = best.score.gamma;
    }
    return *merit == 0 || mark_down_if_thin(flame, merit, error);
}
