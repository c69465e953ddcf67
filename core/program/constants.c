#define REAL_IS_DOUBLE 1
#include "program/constants.h"

#include "kernel/xform_extras.h"
#include "program/extras.h"
#include "program/structure.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(Camera) % (4 * sizeof(real)) == 0 &&
                   sizeof(CuFlameXform) % (4 * sizeof(real)) == 0 &&
                   sizeof(CameraExtras) % (4 * sizeof(real)) == 0 &&
                   sizeof(XformExtras) % (4 * sizeof(real)) == 0,
               "both precisions must lay the constants out alike");

uint32_t constants_before_extras(int xforms)
{
    return (uint32_t)((sizeof(Camera) + (size_t)xforms * sizeof(CuFlameXform)) / sizeof(real));
}

uint32_t constants_before_parameters(int xforms, uint32_t needs)
{
    size_t extras = sizeof(CameraExtras) + (size_t)xforms * sizeof(XformExtras);
    return constants_before_extras(xforms) +
           (needs & NEEDS_JWILDFIRE ? (uint32_t)(extras / sizeof(real)) : 0);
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

static Camera camera_of(const Flame *flame, HistogramShape shape, const HitPlan *plan, int moment)
{
    const cuflame_camera *view = &flame->camera;
    BinMap map = histogram_bin_map(flame, shape);
    double across = map.across, down = map.down;
    double c = cos(view->rotate * PI / 180), s = sin(view->rotate * PI / 180);

    Camera camera = {
        .center_x = view->center_x,
        .center_y = view->center_y,
        .to_bins = {across * c, down * s, -across * s, down * c, map.origin_x, map.origin_y},
        .entry_scale = plan->entry_scale,
        .entry_dither = plan->dithered,
        .entry_last = hit_plan_palette_size(plan) - 1,
        .entry_first = hit_plan_first_entry(plan, moment),
    };
    /* Fractorium measures the picture with its gutter of 10 pixels. */
    aim_in_3d(&camera, view, (view->width + 20) * shape.supersample / (2 * across),
              (view->height + 20) * shape.supersample / (2 * down));
    return camera;
}

static CuFlameXform xform_of(const Xform *xform, HitOpacity opacity)
{
    return (CuFlameXform){
        .affine = affine_of(xform->affine),
        .color_kept = 1 - xform->color_speed,
        .color_added = xform->color_speed * xform->color,
        .post = affine_of(xform->post),
        .opacity = {opacity.code, opacity.chance},
        .direct_color = xform->direct_color,
    };
}

void constants_write(double *constants, const Moment *moment, const Program *program,
                     const int *origins, HistogramShape shape, const HitPlan *plan, int index)
{
    const Flame *flame = moment->flame;
    Camera camera = camera_of(flame, shape, plan, index);
    bool has_extras = program->needs & NEEDS_JWILDFIRE;
    CameraExtras *extras = (CameraExtras *)(constants + program->extras_at);
    if (has_extras)
        *extras = extras_of_camera(flame, plan, index, &camera);
    memcpy(constants, &camera, sizeof camera);
    for (int i = 0; i < flame_xforms_with_final(flame); i++) {
        const Xform *xform = flame_xform(flame, i);
        bool is_final = i >= flame->xform_count;
        CuFlameXform flat = xform_of(xform, is_final ? (HitOpacity){.chance = xform->opacity}
                                                     : hit_plan_opacity(plan, moment, xform));
        if (has_extras)
            ((XformExtras *)(extras + 1))[i] = extras_of_xform(flame, i, &flat);
        memcpy(constants + constants_before_extras(i), &flat, sizeof flat);
        for (uint32_t u = program->ranges[i].first; u < program->ranges[i].end; u++) {
            if (origins[u] == NO_ORIGIN)
                continue;
            const VariationUse *use = &xform->uses[origins[u]];
            variation_constants(use->variation, use->weight, use->params, xform->formulas,
                                xform->affine.m, constants + program->calls[u].constants);
        }
    }
}
