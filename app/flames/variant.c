#include "variant.h"

#include "allocation.h"
#include "failure.h"
#include "number_text.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* As shares of a step: what is rounding error in a value, and what a label can do without. */
static const double VALUE_TOLERANCE = 1e-12, LABEL_TOLERANCE = 1e-3;

/* The number may be one that an option or the first sweep brings. The view brings none. */
static bool describe_axes(Variant *variant, Overrides overrides, cuflame_flame *trial,
                          cuflame_error *error)
{
    overrides.auto_frame = overrides.zoom.given = false;
    if (!overrides_apply(&overrides, trial, error))
        return false;
    cuflame_number numbers[MOST_AXES] = {0};
    for (int axis = 0; axis < variant->among->axis_count; axis++) {
        const Axis *along = &variant->among->axes[axis];
        if (along->is_of_palettes)
            continue;
        if (!cuflame_flame_describe(trial, along->path, &numbers[axis], error))
            return false;
        if (axis > 0 && strcasecmp(numbers[axis].path, numbers[0].path) == 0)
            return set_error(error, CUFLAME_BAD_INPUT, "\"%s\" is swept twice", along->path);
        variant->is_whole[axis] = numbers[axis].whole;
        variant->words[axis] = numbers[axis].words;
        /* A value that is out of range fails only its own step. */
        cuflame_flame_set(trial, along->path, along->from, NULL);
    }
    return true;
}

bool variant_first(Variant *variant, const Variants *variants, const Overrides *overrides,
                   const cuflame_flame *flame, cuflame_error *error)
{
    *variant = (Variant){0};
    if (variants->axis_count == 0 || !flame)
        return true;
    variant->among = variants;
    cuflame_flame *trial = copy_flame(flame);
    bool is_sound = describe_axes(variant, *overrides, trial, error);
    cuflame_flame_free(trial);
    if (!is_sound)
        *variant = (Variant){0};
    return is_sound;
}

int variant_siblings(const Variant *variant)
{
    return variant->among ? variants_count(variant->among) : 1;
}

static int axis_count(const Variant *variant)
{
    return variant->among ? variant->among->axis_count : 0;
}

static int place_on(const Variant *variant, int axis)
{
    int place = variant->step;
    for (int later = axis + 1; later < axis_count(variant); later++)
        place /= variant->among->axes[later].count;
    return place % variant->among->axes[axis].count;
}

static int palette_of(const Variant *variant, int axis)
{
    return variant->among->palettes.indices[place_on(variant, axis)];
}

static double step_of(const Axis *axis)
{
    return axis->count > 1 ? (axis->to - axis->from) / (axis->count - 1) : 0;
}

/* The ends are exact, and a tenth of the way from 0 to 3 is 0.3 as a person would type it. */
static double value_at(const Variant *variant, int axis, int place)
{
    const Axis *sweep = &variant->among->axes[axis];
    double value = place == 0 ? sweep->from : sweep->to;
    if (place > 0 && place < sweep->count - 1) {
        double step = step_of(sweep);
        char *tidy = number_text(sweep->from + place * step, VALUE_TOLERANCE * fabs(step));
        value = strtod(tidy, NULL);
        free(tidy);
    }
    return variant->is_whole[axis] ? round(value) + 0.0 : value; /* the sum turns -0 into 0 */
}

static double value_of(const Variant *variant, int axis)
{
    return value_at(variant, axis, place_on(variant, axis));
}

bool variant_apply(const Variant *variant, const Overrides *overrides, cuflame_flame *flame,
                   cuflame_error *error)
{
    if (!variant->among)
        return overrides_apply(overrides, flame, error);
    Overrides own = *overrides;
    char *assignments[MOST_AXES] = {0};
    for (int axis = 0; axis < axis_count(variant); axis++) {
        const Axis *along = &variant->among->axes[axis];
        if (along->is_of_palettes) {
            own.palette.palettes = variant->among->palettes.palettes;
            own.palette.index = palette_of(variant, axis);
            continue;
        }
        assignments[axis] = format_text("%s=%.17g", along->path, value_of(variant, axis));
        own.amendments.items[own.amendments.count++] =
            (Amendment){cuflame_flame_assign, assignments[axis]};
    }
    char *name = variant_name(variant, cuflame_flame_name(flame));
    bool applied = overrides_apply(&own, flame, error) && cuflame_flame_rename(flame, name, error);
    free(name);
    for (int axis = 0; axis < MOST_AXES; axis++)
        free(assignments[axis]);
    return applied;
}

char *variant_value_text(const Variant *variant, int axis)
{
    if (variant->among->axes[axis].is_of_palettes) {
        int index = palette_of(variant, axis);
        const char *name = cuflame_palettes_name(variant->among->palettes.palettes, index);
        return format_text("%s%s#%d", name, *name ? " " : "", index);
    }
    int place = place_on(variant, axis);
    double value = value_at(variant, axis, place);
    double step = variant->is_whole[axis] ? 0 : fabs(step_of(&variant->among->axes[axis]));
    char *spelt = number_spelt(value, LABEL_TOLERANCE * step, variant->words[axis]);
    bool is_repeated = place > 0 && value_at(variant, axis, place - 1) == value;
    char *text = is_repeated ? format_text("%s #%d", spelt, place) : copy_text(spelt);
    free(spelt);
    return text;
}

char *variant_label(const Variant *variant, bool with_paths)
{
    char *label = copy_text("");
    for (int axis = 0; axis < axis_count(variant); axis++) {
        const char *path = with_paths ? variant->among->axes[axis].path : "";
        const char *gap = axis == 0 ? "" : with_paths ? " " : ", ";
        char *before = label, *value = variant_value_text(variant, axis);
        label = format_text("%s%s%s%s%s", before, gap, path, *path ? "=" : "", value);
        free(before);
        free(value);
    }
    return label;
}

char *variant_in_full(const Variant *variant)
{
    char *label = variant_label(variant, true);
    char *full = format_text("%s %a %a", label, value_of(variant, 0),
                             value_of(variant, axis_count(variant) - 1));
    free(label);
    return full;
}

char *variant_name(const Variant *variant, const char *name)
{
    char *label = variant_label(variant, true);
    char *whole = format_text("%s%s%s", name, *name && *label ? " " : "", label);
    free(label);
    return whole;
}

void variant_print_json(const Variant *variant, Json *json)
{
    if (!variant->among)
        return;
    const Axis *axes = variant->among->axes;
    json_number(json, "step", variant->step);
    json_begin_object(json, "sweep");
    for (int axis = 0; axis < axis_count(variant); axis++)
        if (!axes[axis].is_of_palettes)
            json_number(json, axes[axis].path, value_of(variant, axis));
    json_end_object(json);
    for (int axis = 0; axis < axis_count(variant); axis++)
        if (axes[axis].is_of_palettes) {
            int index = palette_of(variant, axis);
            json_text(json, "palette",
                      cuflame_palettes_name(variant->among->palettes.palettes, index));
            json_number(json, "palette_index", index);
        }
}
