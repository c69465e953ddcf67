/* Whether a flame can be rendered. Messages use the attribute names of the file. */
#include "base/array.h"
#include "base/error.h"
#include "flame/flame.h"
#include "flame/limits.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    const char *name;
    double value, low, high;
} Range;

#define ANY -DBL_MAX, DBL_MAX
#define POSITIVE DBL_MIN, DBL_MAX
#define NOT_NEGATIVE 0, DBL_MAX

static bool check_range(const char *place, Range range, cuflame_error *error)
{
    const char *name = range.name;
    double value = range.value;
    if (!isfinite(value))
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %s, and must be a finite number", place,
                    name, isnan(value) ? "nan" : "infinite");
    if (value < range.low && range.low == DBL_MIN)
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %g, and must be above 0", place, name,
                    value);
    if (value < range.low)
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %.10g, and must be at least %g", place, name,
                    value, range.low);
    if (value > range.high)
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %.10g, over the limit of %.10g", place, name,
                    value, range.high);
    return true;
}

static bool check_ranges(const char *place, const Range *ranges, int count, cuflame_error *error)
{
    for (int i = 0; i < count; i++)
        if (!check_range(place, ranges[i], error))
            return false;
    return true;
}

static bool check_numbers(const char *place, Range range, const double *values, int count,
                          cuflame_error *error)
{
    for (int i = 0; i < count; i++) {
        range.value = values[i];
        if (!check_range(place, range, error))
            return false;
    }
    return true;
}

static bool check_settings(const Flame *flame, cuflame_error *error)
{
    const cuflame_camera *camera = &flame->camera;
    const cuflame_sampling *sampling = &flame->sampling;
    const Range ranges[] = {
        {"size (width)", camera->width, 1, LIMIT_PICTURE_SIDE},
        {"size (height)", camera->height, 1, LIMIT_PICTURE_SIDE},
        {"center", camera->center_x, ANY},
        {"center", camera->center_y, ANY},
        {"scale", camera->scale, DBL_MIN, 1e30},
        {"zoom", camera->zoom, -64, 64},
        {"rotate", camera->rotate, ANY},
        {"pixel_aspect", camera->pixel_aspect, 1.0 / 16, 16},
        {"cam_pitch", camera->pitch, ANY},
        {"cam_yaw", camera->yaw, ANY},
        {"cam_persp", camera->perspective, ANY},
        {"cam_zpos", camera->z_position, ANY},
        {"cam_dof", camera->depth_of_field, ANY},
        {"blur_curve", camera->blur_curve, ANY},
        {"quality", sampling->quality, POSITIVE},
        {"supersample", sampling->supersample, 1, LIMIT_SUPERSAMPLE},
        {"filter_shape", sampling->filter, 0, CUFLAME_FILTER_QUADRATIC},
        {"filter", sampling->filter_radius, 0, LIMIT_FILTER_RADIUS},
        {"estimator_radius", sampling->estimator_radius, NOT_NEGATIVE},
        {"estimator_radius times supersample", sampling->estimator_radius * sampling->supersample,
         0, LIMIT_ESTIMATOR_BINS},
        {"estimator_minimum", sampling->estimator_minimum, NOT_NEGATIVE},
        {"estimator_curve", sampling->estimator_curve,
         sampling->estimator_radius > 0 ? DBL_MIN : -DBL_MAX, DBL_MAX},
        {"density_factor", flame->density_factor, POSITIVE},
        {"rand_range", flame->start_range, ANY},
        {"fuse", flame->warm_up, 0, LIMIT_ORBIT_STEPS},
        {"sub_batch_size", flame->orbit_length, 1, LIMIT_ORBIT_STEPS},
        {"the number of xforms", flame->xform_count, 0, LIMIT_XFORMS},
        {"the number of samples (quality times size)", flame_samples(flame), 0, LIMIT_SAMPLES},
    };
    return check_ranges("", ranges, COUNT_OF(ranges), error);
}

bool tone_validate(const cuflame_tone *tone, cuflame_error *error)
{
    const Range ranges[] = {
        {"brightness", tone->brightness, 0, 1e12},       {"gamma", tone->gamma, POSITIVE},
        {"gamma_threshold", tone->gamma_threshold, ANY}, {"vibrancy", tone->vibrancy, ANY},
        {"highlight_power", tone->highlight_power, ANY},
    };
    return check_ranges("", ranges, COUNT_OF(ranges), error) &&
           check_numbers("", (Range){"background", 0, ANY}, tone->background, 3, error);
}

static bool check_use(const char *place, const VariationUse *use, cuflame_error *error)
{
    if (!check_range(place, (Range){use->variation->name, use->weight, ANY}, error))
        return false;
    for (int i = 0; i < use->variation->param_count; i++) {
        if (isfinite(use->params[i]))
            continue;
        char attribute[VARIATION_NAME_SIZE];
        variation_param_attribute(use->variation, i, attribute);
        return check_range(place, (Range){attribute, use->params[i], ANY}, error);
    }
    return true;
}

static bool check_xform(const char *place, const Xform *xform, cuflame_error *error)
{
    const Range ranges[] = {
        {"weight", xform->weight, 0, 1e100},
        {"color", xform->color, ANY},
        {"color_speed", xform->color_speed, ANY},
        {"opacity", xform->opacity, ANY},
        {"var_color", xform->direct_color, ANY},
        {"the number of variations", xform->use_count, 0, LIMIT_USES},
    };
    if (!check_ranges(place, ranges, COUNT_OF(ranges), error) ||
        !check_numbers(place, (Range){"coefs", 0, ANY}, xform->affine.m, 6, error) ||
        !check_numbers(place, (Range){"post", 0, ANY}, xform->post.m, 6, error) ||
        !check_numbers(place, (Range){"chaos", 0, 0, 1e100}, xform->xaos, xform->xaos_count, error))
        return false;
    for (int i = 0; i < xform->use_count; i++)
        if (!check_use(place, &xform->uses[i], error))
            return false;
    return true;
}

bool xform_validate(const Xform *xform, cuflame_error *error)
{
    return check_xform("", xform, error);
}

static bool check_xforms(const Flame *flame, cuflame_error *error)
{
    for (int i = 0; i < flame->xform_count; i++) {
        char place[32];
        snprintf(place, sizeof place, "xform %d: ", i + 1);
        if (!check_xform(place, &flame->xforms[i], error))
            return false;
    }
    if (flame->xform_count == 0)
        return fail(error, CUFLAME_BAD_INPUT, "the flame has no xform");
    if (flame_total_weight(flame) == 0)
        return fail(error, CUFLAME_BAD_INPUT, "every xform has a weight of 0");
    return !flame->final || check_xform("final xform: ", flame->final, error);
}

bool cuflame_flame_validate(const cuflame_flame *flame, cuflame_error *error)
{
    if (!check_settings(flame, error) || !tone_validate(&flame->tone, error) ||
        !check_xforms(flame, error))
        return false;
    return flame->palette.count > 0 || fail(error, CUFLAME_BAD_INPUT, "the palette is empty");
}
