/* Whether a flame can be rendered. Messages use the attribute names of the file. */
#include "base/error.h"
#include "flame/fields.h"
#include "flame/flame.h"
#include "flame/jwildfire_raster.h"
#include "flame/layers.h"
#include "flame/limits.h"
#include "flame/solid.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static const Range FINITE = {-DBL_MAX, DBL_MAX};

static bool is_within(double value, Range range)
{
    return value >= range.low && value <= range.high;
}

bool range_check(const char *place, const char *name, double value, Range range,
                 cuflame_error *error)
{
    if (is_within(value, range))
        return true;
    if (!isfinite(value))
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %s, and must be a finite number", place,
                    name, isnan(value) ? "nan" : "infinite");
    if (value > range.high)
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %.10g, over the limit of %.10g", place, name,
                    value, range.high);
    if (range.low == DBL_MIN)
        return fail(error, CUFLAME_BAD_INPUT, "%s%s is %g, and must be above 0", place, name,
                    value);
    return fail(error, CUFLAME_BAD_INPUT, "%s%s is %.10g, and must be at least %g", place, name,
                value, range.low);
}

static bool check_field(const char *place, const Field *field, const void *record,
                        cuflame_error *error)
{
    for (int i = 0; i < field->count; i++) {
        double value = field_get(field, record, i);
        if (is_within(value, field->range))
            continue;
        char name[80];
        if (field->items)
            snprintf(name, sizeof name, "%s (%s)", field->name, field->items[i]);
        return range_check(place, field->items ? name : field->name, value, field->range, error);
    }
    return true;
}

static bool check_fields(const char *place, const Field *fields, const void *record,
                         cuflame_error *error)
{
    for (const Field *field = fields; field->name; field++)
        if (!check_field(place, field, record, error))
            return false;
    return true;
}

/* A solid's points have room for no more. */
static double greatest_material(const Flame *flame)
{
    double greatest = 0;
    for (int i = 0; flame_is_solid(flame) && i < flame_layer_count(flame); i++)
        for (int x = 0; x < flame_layer(flame, i)->xform_count; x++)
            greatest = fmax(greatest, fabs(flame_layer(flame, i)->xforms[x].material.value));
    return greatest;
}

/* The limits that are on no single field. */
static bool check_together(const Flame *flame, cuflame_error *error)
{
    const cuflame_sampling *sampling = &flame->sampling;
    return range_check("", "estimator_radius times supersample",
                       sampling->estimator_radius * sampling->supersample,
                       (Range){0, LIMIT_ESTIMATOR_BINS}, error) &&
           (sampling->estimator_radius == 0 ||
            range_check("", "estimator_curve", sampling->estimator_curve, (Range){DBL_MIN, DBL_MAX},
                        error)) &&
           (!flame->is_jwildfires ||
            range_check("", "the span in bins of filter at this supersample",
                        jwildfire_filter_span(flame->filter_kernel, sampling->filter_radius,
                                              sampling->supersample),
                        (Range){0, LIMIT_RADIAL_BINS}, error)) &&
           range_check("", "the number of layers", flame_layer_count(flame),
                       (Range){0, LIMIT_LAYERS}, error) &&
           range_check("", "the size of an xform's material", greatest_material(flame),
                       (Range){0, LIMIT_MATERIALS}, error) &&
           range_check("", "the number of xforms", flame_xforms_in_all_layers(flame),
                       (Range){0, LIMIT_XFORMS}, error) &&
           range_check("", "the number of samples (quality times size)", flame_samples(flame),
                       (Range){0, LIMIT_SAMPLES}, error);
}

bool tone_validate(const cuflame_tone *tone, cuflame_error *error)
{
    Flame plain = {0};
    fields_reset(FLAME_FIELDS, &plain);
    plain.tone = *tone;
    return check_fields("", FLAME_FIELDS, &plain, error);
}

static bool check_use(const char *place, const VariationUse *use, cuflame_error *error)
{
    if (!range_check(place, use->variation->name, use->weight, FINITE, error))
        return false;
    for (int i = 0; i < use->variation->param_count; i++) {
        if (isfinite(use->params[i]))
            continue;
        char attribute[VARIATION_NAME_SIZE];
        variation_param_attribute(use->variation, i, attribute);
        return range_check(place, attribute, use->params[i], FINITE, error);
    }
    return true;
}

static bool check_xform(const char *place, const Xform *xform, cuflame_error *error)
{
    if (!check_fields(place, XFORM_FIELDS, xform, error) ||
        !range_check(place, "the number of variations", xform->use_count, (Range){0, LIMIT_USES},
                     error))
        return false;
    for (int i = 0; i < xform->xaos_count; i++)
        if (!check_field(place, &XAOS_FIELD, &xform->xaos[i], error))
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

static bool check_layer(const char *layer, const Flame *flame, cuflame_error *error)
{
    char place[64];
    if (!check_fields(layer, LAYER_FIELDS, flame, error) ||
        !range_check(layer, "the number of final xforms", flame->final_count,
                     (Range){0, LIMIT_FINALS}, error))
        return false;
    for (int i = 0; i < flame->xform_count; i++) {
        snprintf(place, sizeof place, "%sxform %d: ", layer, i + 1);
        if (!check_xform(place, &flame->xforms[i], error))
            return false;
    }
    if (flame->xform_count == 0 && flame->is_visible)
        return fail(error, CUFLAME_BAD_INPUT, "%sthe flame has no xform", layer);
    if (flame_total_weight(flame) == 0 && flame->is_visible)
        return fail(error, CUFLAME_BAD_INPUT, "%severy xform has a weight of 0", layer);
    snprintf(place, sizeof place, "%sfinal xform: ", layer);
    for (int i = 0; i < flame->final_count; i++)
        if (!check_xform(place, &flame->final[i], error))
            return false;
    return flame->palette.count > 0 ||
           fail(error, CUFLAME_BAD_INPUT, "%sthe palette is empty", layer);
}

bool cuflame_flame_validate(const cuflame_flame *flame, cuflame_error *error)
{
    if (!check_fields("", FLAME_FIELDS, flame, error) || !check_together(flame, error))
        return false;
    for (int i = 0; i < flame_layer_count(flame); i++) {
        char layer[32] = "";
        if (flame->further_layers > 0)
            snprintf(layer, sizeof layer, "layer %d: ", i + 1);
        if (!check_layer(layer, flame_layer(flame, i), error))
            return false;
    }
    /* The reader puts a visible layer first. */
    return flame->is_visible || fail(error, CUFLAME_BAD_INPUT, "every layer is hidden");
}
