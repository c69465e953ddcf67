/* The attributes of a weighting field that are names, and what is said of a field that differs. */
#include "flame/xml/reading.h"
#include "flame/xml/writing.h"

#include "flame/prepared_weights.h"
#include "flame/xml/field_text.h"
#include "flame/xml/jwildfire_names.h"

#include <string.h>

static const char WEIGHT_NAME[] = "amount";

typedef struct {
    char variation[32], param[32];
} TargetAttributes;

static TargetAttributes attributes_of(int target)
{
    TargetAttributes names;
    snprintf(names.variation, sizeof names.variation, "wfield_var_param%c_var_name", '1' + target);
    snprintf(names.param, sizeof names.param, "wfield_var_param%c_param_name", '1' + target);
    return names;
}

/* A table is made once, so it cannot follow a parameter from point to point. */
static bool find_param(const Variation *variation, const char *name, int *param)
{
    *param = TARGET_IS_WEIGHT;
    for (int i = 0; i < variation->param_count && !*variation->tabulate; i++)
        if (strcmp(name, jwildfire_param_name(variation, i)) == 0)
            *param = i;
    return *param != TARGET_IS_WEIGHT || strcmp(name, WEIGHT_NAME) == 0;
}

static void read_target(Reading *reading, Element *element, Xform *xform, int index)
{
    TargetAttributes names = attributes_of(index);
    Attribute *variation = element_take(element, names.variation);
    Attribute *param = element_take(element, names.param);
    if (!variation || !param || !*variation->value || !*param->value)
        return;
    variation->is_kept = param->is_kept = true;
    WeightingTarget *target = &xform->weighting.targets[index];
    UseName use = jwildfire_parse_use(variation->value, element);
    if (!use.variation || use.is_repeat)
        return;
    if (find_param(use.variation, param->value, &target->param)) {
        target->variation = use.variation;
        target->stage = use.stage;
        variation->is_kept = param->is_kept = false;
    } else if (xform->weighting.type != WEIGHTING_NONE && target->intensity != 0 &&
               xform_find_use(xform, use.variation, use.stage)) {
        name_list_add(&reading->ignored, names.param, element->line);
    }
}

static void warn_of_differences(Reading *reading, const Element *element, const Xform *xform)
{
    const Weighting *weighting = &xform->weighting;
    if (weighting->type == WEIGHTING_CELLULAR)
        report_warning(reading->report, element->line,
                       "a weighting field's CELLULAR_NOISE has another pattern than JWildfire's");
    for (int i = 0; i < xform->use_count; i++) {
        const VariationUse *use = &xform->uses[i];
        if ((weighting->weight_intensity != 0 ||
             target_intensity(weighting, use, TARGET_IS_WEIGHT) != 0) &&
            weight_response(weighting, use) == WEIGHT_FOLLOWS_IN_PART)
            report_warning(reading->report, element->line,
                           "a weighting field changes the weight of %s in all of its formula, and "
                           "in JWildfire only in a part",
                           use->variation->name);
    }
}

void read_jwildfire_weighting(Reading *reading, Element *element, Xform *xform)
{
    for (int i = 0; i < WEIGHTING_TARGETS; i++)
        read_target(reading, element, xform, i);
    Weighting *weighting = &xform->weighting;
    if (weighting->type == WEIGHTING_IMAGE &&
        (weighting_has_intensity(weighting) || element_find(element, "wfield_cmap_filename"))) {
        name_list_add(&reading->ignored, "wfield_type (IMAGE_MAP)", element->line);
        weighting->type = WEIGHTING_NONE;
        element_find(element, "wfield_type")->is_kept = true;
    }
    if (weighting_is_active(weighting))
        warn_of_differences(reading, element, xform);
}

void write_jwildfire_weighting(FILE *out, const Weighting *weighting)
{
    for (int i = 0; i < WEIGHTING_TARGETS; i++) {
        const WeightingTarget *target = &weighting->targets[i];
        if (!target->variation)
            continue;
        TargetAttributes names = attributes_of(i);
        char name[NAME_SIZE];
        jwildfire_spell_use(&(VariationUse){target->variation, .stage = target->stage}, 0, name);
        write_text(out, names.variation, name);
        write_text(out, names.param,
                   target->param == TARGET_IS_WEIGHT
                       ? WEIGHT_NAME
                       : jwildfire_param_name(target->variation, target->param));
    }
}
