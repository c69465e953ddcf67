#define REAL_IS_DOUBLE 1
#include "program/weighting.h"

#include "base/error.h"
#include "flame/prepared_weights.h"
#include "kernel/weighting.h"
#include "kernel/xform_extras.h"
#include "program/noise.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_SIZE = sizeof(WeightingField) / sizeof(real) };
_Static_assert(FIELD_SIZE % 4 == 0, "both precisions must lay the constants out alike");

/* From one level to the next a number changes by one part in LEVELS_PER_UNIT, which moves a point
 * by a quarter of a pixel in a thousand. Levels are fewer rather than pass the budget, which is in
 * reals for all moments together. */
enum { LEVELS_PER_UNIT = 4096, MOST_LEVELS = 8192, FEWEST_LEVELS = 64, LEVELS_BUDGET = 1 << 23 };

/* In reals. A float holds any place within the first. */
enum { LIMIT_MOMENT_SIZE = 1 << 24, LIMIT_LEVELS_SIZE = 1 << 26 };

/* JWildfire runs a variation even where its weight is zero, and we would skip it. */
static const double LEAST_WEIGHT = 1e-30;

/* A variation that a priority has moved to the main or the post stage is given a copy of the sum,
 * on which JWildfire has not noted the field's value. */
static bool sees_field(const VariationUse *use, uint32_t flags)
{
    bool is_main = use->stage == STAGE_POST && use->variation->in_files->is_main_in_jwildfire;
    int own = is_main ? PRIORITY_MAIN : use_priority(use) - use->priority_shift;
    if (use_priority(use) == PRIORITY_MAIN)
        return own == PRIORITY_MAIN;
    return own > PRIORITY_MAIN || !(flags & CALL_KEEPS_INPUT);
}

/* How fast the use's numbers follow the field. */
static double strength_on(const Weighting *weighting, const VariationUse *use)
{
    if (weight_response(weighting, use) == WEIGHT_STAYS)
        return 0;
    double strength = fabs(weighting->weight_intensity);
    for (int param = TARGET_IS_WEIGHT; param < use->variation->param_count; param++)
        strength += fabs(target_intensity(weighting, use, param));
    return strength;
}

static uint32_t parameters_size(const Structure *structure, int index)
{
    CallRange range = structure->ranges[index];
    const VariationCall *last = &structure->calls[range.end - 1];
    return last->constants + (uint32_t)variation_at((int)last->variation)->constant_count -
           structure->calls[range.first].constants;
}

/* Flags the calls of an xform with an active field, and raises its count of levels to its wish. */
static bool survey(Structure *structure, const Xform *xform, int index, WeightingPlace *place,
                   cuflame_error *error)
{
    Noise noise = noise_of(&xform->weighting);
    Range values = noise_range(&noise);
    double span = values.high - values.low;
    if (!(span <= (double)FLT_MAX))
        return fail(error, CUFLAME_BAD_INPUT,
                    "wfield_fract_noise_gain is %g, which leaves the noise without bounds",
                    xform->weighting.gain);
    for (uint32_t c = structure->ranges[index].first; c < structure->ranges[index].end; c++) {
        VariationCall *call = &structure->calls[c];
        call->flags |= CALL_HAS_FIELD;
        if (structure->origins[c] == NO_ORIGIN)
            continue;
        const VariationUse *use = &xform->uses[structure->origins[c]];
        double strength = strength_on(&xform->weighting, use);
        if (strength == 0 || !sees_field(use, call->flags))
            continue;
        call->flags |= CALL_WEIGHTED;
        double wish = fmin(span * strength * LEVELS_PER_UNIT + 2, MOST_LEVELS);
        place->level_count = (uint32_t)fmax(place->level_count, wish);
    }
    return true;
}

static bool lay_out(WeightingPlan *plan, int xforms, int moments, cuflame_error *error)
{
    const Structure *structure = plan->structure;
    double wished = 0;
    for (int i = 0; i < xforms; i++)
        wished += (double)plan->places[i].level_count * parameters_size(structure, i) * moments;
    double share = LEVELS_BUDGET / fmax(wished, LEVELS_BUDGET);
    uint64_t end = plan->end;
    for (int i = 0; i < xforms; i++) {
        if (!(structure->calls[structure->ranges[i].first].flags & CALL_HAS_FIELD))
            continue;
        WeightingPlace *place = &plan->places[i];
        place->at = (uint32_t)end;
        place->level_count =
            (uint32_t)fmin(place->level_count, fmax(share * place->level_count, FEWEST_LEVELS));
        end += FIELD_SIZE + (uint64_t)place->level_count * parameters_size(structure, i);
    }
    if (end > LIMIT_MOMENT_SIZE || (end - plan->end) * (uint64_t)moments > LIMIT_LEVELS_SIZE)
        return fail(error, CUFLAME_BAD_INPUT,
                    "the weighting fields bear on too many variations: their tables are over the "
                    "limit of %d numbers, or of %d with motion blur or layers",
                    LIMIT_MOMENT_SIZE, LIMIT_LEVELS_SIZE);
    plan->end = (uint32_t)end;
    return true;
}

bool weighting_plan(WeightingPlan *plan, Structure *structure, const Moment *moments, int count,
                    cuflame_error *error)
{
    *plan = (WeightingPlan){structure, .end = structure->constant_count};
    if (!(structure->needs & NEEDS_WEIGHTING_FIELD))
        return true;
    int xforms = flame_xforms_with_final(moments->flame);
    plan->places = calloc((size_t)xforms, sizeof *plan->places);
    if (!plan->places)
        return fail_out_of_memory(error);
    for (int moment = 0; moment < count; moment++)
        for (int i = 0; i < xforms; i++) {
            const Xform *xform = flame_xform(moments[moment].flame, i);
            if (weighting_is_active(&xform->weighting) &&
                !survey(structure, xform, i, &plan->places[i], error))
                return false;
        }
    return lay_out(plan, xforms, count, error);
}

void weighting_release(WeightingPlan *plan)
{
    free(plan->places);
}

/* PREPARE is only ever given finite numbers. */
static double weighted(double number, double intensity, double value)
{
    double factor = clamp(1 + intensity * value, -DBL_MAX, DBL_MAX);
    return clamp(number * factor, -DBL_MAX, DBL_MAX);
}

static double weighted_param(const VariationParam *param, double number, double intensity,
                             double value)
{
    if (!param->whole && !param->truncated_by_jwildfire)
        return weighted(number, intensity, value);
    double whole = param->truncated_by_jwildfire ? trunc(number) : round(number);
    return round(weighted(whole, intensity, value));
}

/* Turns a use's plain constants into those for this value of the field. */
static void write_use(const Xform *xform, const VariationUse *use, double value, double *numbers)
{
    const Weighting *weighting = &xform->weighting;
    const Variation *variation = use->variation;
    double weight = weighted(weighted(use->weight, weighting->weight_intensity, value),
                             target_intensity(weighting, use, TARGET_IS_WEIGHT), value);
    if (fabs(weight) < LEAST_WEIGHT && use->weight != 0)
        weight = LEAST_WEIGHT;
    numbers[0] = weight;
    if (*variation->tabulate)
        return; /* the rest goes with its one table */
    double params[VARIATION_MAX_PARAMS];
    for (int i = 0; i < variation->param_count; i++) {
        double intensity = target_intensity(weighting, use, i);
        params[i] = intensity == 0
                        ? use->params[i]
                        : weighted_param(&variation->params[i], use->params[i], intensity, value);
    }
    variation_constants(variation, weight, params, xform->formulas, xform->affine.m, numbers);
}

static Levels write_levels(const Structure *structure, const Xform *xform, int index,
                           WeightingPlace place, Range values, double *constants)
{
    CallRange range = structure->ranges[index];
    uint32_t own = structure->calls[range.first].constants,
             size = parameters_size(structure, index);
    uint32_t first_shift = place.at + FIELD_SIZE - own, last = place.level_count - 1;
    double *shifted = constants + first_shift;
    for (size_t level = 0; level <= last; level++)
        memcpy(shifted + level * size + own, constants + own, size * sizeof *constants);
    for (uint32_t c = range.first; c < range.end; c++) {
        const VariationCall *call = &structure->calls[c];
        if (!(call->flags & CALL_WEIGHTED))
            continue;
        const VariationUse *use = &xform->uses[structure->origins[c]];
        if (strength_on(&xform->weighting, use) == 0)
            continue; /* in this moment */
        for (size_t level = 0; level <= last; level++)
            write_use(xform, use, lerp(values.low, values.high, (double)level / last),
                      shifted + level * size + call->constants);
    }
    double span = values.high - values.low;
    return (Levels){values.low, span > 0 ? last / span : 0, last, first_shift, size};
}

static void write_field(const Structure *structure, const Xform *xform, int index,
                        WeightingPlace place, double *constants)
{
    const Weighting *weighting = &xform->weighting;
    WeightingField field = {
        .reads_source = weighting->input == WEIGHTING_BEFORE_AFFINE,
        .is_read = place.level_count > 0 || weighting->color_intensity != 0,
        .color_rate = 0.1 * weighting->color_intensity,
        .jitter = 0.1 * weighting->jitter_intensity,
        .noise = noise_of(weighting),
    };
    if (place.level_count > 0)
        field.levels =
            write_levels(structure, xform, index, place, noise_range(&field.noise), constants);
    memcpy(constants + place.at, &field, sizeof field);
}

void weighting_write(const WeightingPlan *plan, const Flame *flame, uint32_t extras_at,
                     double *constants)
{
    for (int i = 0; plan->places && i < flame_xforms_with_final(flame); i++) {
        WeightingPlace place = plan->places[i];
        if (place.at == 0)
            continue;
        ((XformExtras *)xform_extras_in(constants, extras_at, (uint32_t)i))->field_at = place.at;
        write_field(plan->structure, flame_xform(flame, i), i, place, constants);
    }
}
