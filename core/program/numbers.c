#define REAL_IS_DOUBLE 1
#include "program/numbers.h"

#include "kernel/xform.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(Camera) % (4 * sizeof(real)) == 0 &&
                   sizeof(CuFlameXform) % (4 * sizeof(real)) == 0,
               "both precisions must lay the numbers out alike");

uint32_t numbers_before_parameters(int xforms)
{
    return (uint32_t)((sizeof(Camera) + (size_t)xforms * sizeof(CuFlameXform)) / sizeof(real));
}

double camera_bins_per_unit(const cuflame_camera *camera, int supersample)
{
    return camera->scale * exp2(camera->zoom) * supersample;
}

static affine2 affine_of(Affine affine)
{
    const double *m = affine.m;
    return (affine2){m[0], m[1], m[2], m[3], m[4], m[5]};
}

static void aim_in_3d(Camera *camera, const cuflame_camera *view, double half_width,
                      double half_height)
{
    double cos_yaw = cos(view->yaw), sin_yaw = sin(view->yaw);
    double cos_pitch = cos(view->pitch), sin_pitch = sin(view->pitch);
    camera->right = xyz(cos_yaw, sin_yaw, 0);
    camera->down = xyz(-cos_pitch * sin_yaw, cos_pitch * cos_yaw, -sin_pitch);
    camera->ahead = xyz(-sin_pitch * sin_yaw, sin_pitch * cos_yaw, cos_pitch);
    camera->z_position = view->z_position;
    camera->perspective = view->perspective;
    double blur = 0.1 * view->depth_of_field;
    if (view->blur_curve == 0) {
        camera->blur = blur;
        return;
    }
    /* Fractorium's curve: sharp on the axis, and a parabola in shares of the picture's size. */
    camera->blur_growth_x = 25 * blur / (view->blur_curve * half_width * half_width);
    camera->blur_growth_y = 25 * blur / (view->blur_curve * half_height * half_height);
}

static Camera camera_of(const cuflame_camera *view, Canvas canvas, const TintPlan *tints,
                        int moment)
{
    double down = camera_bins_per_unit(view, canvas.supersample);
    double across = down / view->pixel_aspect;
    double c = cos(view->rotate * PI / 180), s = sin(view->rotate * PI / 180);

    Camera camera = {
        .center_x = view->center_x,
        .center_y = view->center_y,
        .to_bins = {across * c, down * s, -across * s, down * c, canvas.grid.width / 2.0,
                    canvas.whole_height / 2.0},
        .shade_scale = tints->shade_scale,
        .shade_dither = tints->dithered,
        .shade_last = tints_shades_in_palette(tints) - 1,
        .shade_first = tints_first_shade(tints, moment),
    };
    /* Fractorium measures the picture with its gutter of 10 pixels. */
    aim_in_3d(&camera, view, (view->width + 20) * canvas.supersample / (2 * across),
              (view->height + 20) * canvas.supersample / (2 * down));
    return camera;
}

static CuFlameXform xform_of(const Xform *xform, double visibility)
{
    return (CuFlameXform){
        .affine = affine_of(xform->affine),
        .color_kept = 1 - xform->color_speed,
        .color_added = xform->color_speed * xform->color,
        .post = affine_of(xform->post),
        .direct_color = xform->direct_color,
        .visibility = visibility,
    };
}

void numbers_write(double *numbers, const Moment *moment, const Program *program,
                   const int *origins, Canvas canvas, const TintPlan *tints, int index)
{
    const Flame *flame = moment->flame;
    Camera camera = camera_of(&flame->camera, canvas, tints, index);
    memcpy(numbers, &camera, sizeof camera);
    for (int i = 0; i < flame_xforms_with_final(flame); i++) {
        const Xform *xform = flame_xform(flame, i);
        CuFlameXform flat =
            xform_of(xform, i == flame->xform_count ? xform->opacity
                                                    : tints_for_xform(tints, moment, xform));
        memcpy(numbers + numbers_before_parameters(i), &flat, sizeof flat);
        for (uint32_t u = program->ranges[i].first; u < program->ranges[i].end; u++) {
            if (origins[u] == NO_ORIGIN)
                continue;
            const VariationUse *use = &xform->uses[origins[u]];
            variation_numbers(use->variation, use->weight, use->params, xform->formulas,
                              xform->affine.m, numbers + program->uses[u].numbers);
        }
    }
}
