/* Reads an xform's variations: first all weights, since some look like another's parameter. */
#include "flame/xml/reading.h"

#include "flame/xml/apophysis.h"
#include "flame/xml/jwildfire_names.h"
#include "flame/xml/jwildfire_tracks.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERED = 99 };

typedef struct {
    Reading *reading;
    Element *element;
    Xform *xform;
    const Xform *moved;
} Target;

static bool follows_jwildfire(const Target *target)
{
    return ARE_JWILDFIRES((int)(target->moved ? target->moved : target->xform)->formulas);
}

/* JWildfire has changed the letter case of some of its own variations' parameters, and no longer
 * reads them as its older files have them. Returns such an attribute, or NULL. */
static Attribute *find_outdated(const Target *target, const char *name, const Variation *variation,
                                int param)
{
    if (!target->reading->dialect->is_jwildfire || !(variation->traits & TRAIT_OF_JWILDFIRE))
        return NULL;
    const char *part = jwildfire_param_name(variation, param);
    Attribute *attribute = jwildfire_find_part(target->element, name, part);
    return attribute && !jwildfire_spells_part(attribute, name, part) ? attribute : NULL;
}

static void pass_over_outdated(const Target *target, const char *name, const Variation *variation,
                               const double *params)
{
    for (int i = 0; i < variation->param_count; i++) {
        Attribute *attribute = find_outdated(target, name, variation, i);
        double value = 0;
        if (attribute && !attribute->is_taken &&
            attribute_number(target->element, attribute, &value) && value != params[i])
            name_list_add(&target->reading->ignored, attribute->name, target->element->line);
    }
}

static Attribute *find_param(const Target *target, const char *name, UseName parsed, int param)
{
    if (find_outdated(target, name, parsed.variation, param))
        return NULL;
    Attribute *attribute = NULL;
    if (follows_jwildfire(target) || *parsed.variation->params[param].jwildfire_name)
        attribute = jwildfire_find_part(target->element, name,
                                        jwildfire_param_name(parsed.variation, param));
    return attribute && !attribute->is_taken
               ? attribute
               : names_find_param(target->element, name, parsed, param);
}

static void draw_absent_params(const Variation *variation, const bool *is_given, double *params)
{
    for (int i = 0; i < variation->param_count; i++) {
        const VariationParam *param = &variation->params[i];
        int seed = *param->drawn.seed ? variation_find_param(variation, param->drawn.seed) : -1;
        if (seed >= 0 && is_given[seed] && !is_given[i])
            params[i] = variation_param_drawn(param, params[seed]);
    }
}

/* Returns whether the element gives any. */
static bool read_params(const Target *target, const char *name, UseName parsed, double *params)
{
    bool is_given[VARIATION_MAX_PARAMS], has_any = false;
    for (int i = 0; i < parsed.variation->param_count; i++) {
        Attribute *attribute = find_param(target, name, parsed, i);
        is_given[i] = attribute && attribute_number(target->element, attribute, &params[i]);
        has_any |= is_given[i];
    }
    if (follows_jwildfire(target) && !target->moved)
        draw_absent_params(parsed.variation, is_given, params);
    pass_over_outdated(target, name, parsed.variation, params);
    return has_any;
}

static char *text_from_hex(Element *element, const Attribute *attribute)
{
    size_t digits = strlen(attribute->value);
    if (digits % 2 != 0 || strspn(attribute->value, "0123456789abcdefABCDEF") != digits) {
        report_error(element->report, element->line, "%s must be a text in hex", attribute->name);
        return NULL;
    }
    char *text = calloc(digits / 2 + 1, 1);
    for (size_t i = 0; text && i < digits / 2; i++)
        text[i] = (char)strtol((char[]){attribute->value[2 * i], attribute->value[2 * i + 1], 0},
                               NULL, 16);
    if (!text)
        report_out_of_memory(element->report);
    return text;
}

static void read_texts(Element *element, const char *name, VariationUse *use)
{
    for (int i = 0; i < use->variation->text_count; i++) {
        Attribute *attribute =
            jwildfire_find_part(element, name, jwildfire_text_name(use->variation, i));
        if (!attribute)
            continue;
        attribute->is_taken = true;
        use->texts[i] = text_from_hex(element, attribute);
    }
}

/* JWildfire can move any variation to another stage, where it works in a way of its own. */
static void read_priority(const Target *target, const char *name, VariationUse *use)
{
    char attribute[NAME_SIZE];
    snprintf(attribute, sizeof attribute, "%s_fx_priority", name);
    bool is_main = use->stage == STAGE_POST && use->variation->in_files->is_main_in_jwildfire;
    int usual = use_priority(use), priority = is_main ? PRIORITY_MAIN : usual;
    element_whole(target->element, attribute, &priority);
    if (abs(priority) > PRIORITY_AROUND)
        priority = priority < 0 ? PRIORITY_PRE : PRIORITY_POST;
    if (follows_jwildfire(target))
        use->priority_shift = priority - usual;
    else if (priority != usual && !is_main)
        name_list_add(&target->reading->ignored, attribute, target->element->line);
}

static void warn_of_difference(const Element *element, const VariationUse *use)
{
    const Variation *variation = use->variation;
    const char *how = variation->in_files->unlike_jwildfire.how,
               *param = variation->in_files->unlike_jwildfire.param;
    if (how && (!param || use->params[variation_find_param(variation, param)] != 0))
        report_warning(element->report, element->line, "%s differs from JWildfire's: %s",
                       variation->name, how);
}

/* A use of weight zero is dropped, unless a motion may give it one or moves its parameters.
 * One that we wrote stays too, since an editor has only turned it down. JWildfire runs most all the
 * same, and one may crop or colour; it gets a weight that is zero in all but name. */
static void read_use(const Target *target, const char *name, UseName parsed, double weight)
{
    VariationUse *use = xform_add_use(target->xform, parsed.variation, parsed.stage, weight);
    if (!use) {
        report_out_of_memory(target->element->report);
        return;
    }
    if (target->moved)
        memset(use->params, 0, sizeof use->params);
    bool has_params = read_params(target, name, parsed, use->params);
    read_texts(target->element, name, use);
    if (!target->moved)
        read_subflame(target->reading, target->element, name, use);
    read_priority(target, name, use);
    if (target->reading->whole->is_jwildfires && !target->moved)
        read_use_tracks(target->element, name, use);
    if (target->reading->dialect->runs_weightless_variations && !target->moved) {
        use_apply_tracks(use, target->reading->whole->frame);
        if (use->weight == 0 && !use->variation->in_files->is_idle_at_zero)
            use->weight = 1e-30;
    }
    if (target->reading->whole->is_jwildfires && !target->moved)
        warn_of_difference(target->element, use);
    bool is_implied = !element_find(target->element, name);
    bool may_move = target->moved ? has_params : target->xform->motions != NULL;
    bool is_ours = target->reading->dialect->is_cuflame && !is_implied;
    if (use->weight == 0 && !may_move && !is_ours && use->tracks.count == 0)
        xform_remove_use(target->xform, target->xform->use_count - 1);
}

static UseName parse(const Target *target, const char *name)
{
    if (follows_jwildfire(target))
        return jwildfire_parse_use(name, target->element);
    return names_parse_use(name, target->element, target->reading->dialect->has_disc_pre_blur);
}

static void read_numbered_use(const Target *target, int number, double weight)
{
    const char *name = names_flam3_variation(number);
    UseName parsed = name ? parse(target, name) : (UseName){0};
    if (parsed.variation)
        read_use(target, name, parsed, weight);
    else
        report_error(target->element->report, target->element->line,
                     "there is no variation number %d", number);
}

/* The oldest files say var1="3" for one variation, or list every weight in `var`. */
static void read_numbered(const Target *target)
{
    int number = 0;
    if (element_whole(target->element, "var1", &number))
        read_numbered_use(target, number, 1);
    double weights[MOST_NUMBERED + 1];
    Attribute *list = element_find(target->element, "var");
    int count = list ? element_list(target->element, list, weights, MOST_NUMBERED + 1) : 0;
    for (int i = 0; i < count && i <= MOST_NUMBERED; i++)
        if (weights[i] != 0)
            read_numbered_use(target, i, weights[i]);
}

/* A motion may name a parameter without its variation. */
static void read_moved_params(const Target *target)
{
    for (int i = 0; i < target->moved->use_count; i++) {
        const VariationUse *use = &target->moved->uses[i];
        char name[NAME_SIZE];
        names_spell_use(use, 0, name);
        if (!xform_find_use(target->xform, use->variation, use->stage))
            read_use(target, name, (UseName){use->variation, use->stage, false}, 0);
    }
}

/* Apophysis and JWildfire have no such limits, so their picture is another. */
static void warn_of_limits(const Element *element, const VariationUse *use)
{
    for (int i = 0; i < use->variation->param_count; i++) {
        double limit = use->variation->params[i].limit;
        if (limit > 0 && use->params[i] > limit) {
            char name[NAME_SIZE];
            names_spell_param(use, 0, i, name);
            report_warning(element->report, element->line, "%s is cut to its limit of %g", name,
                           limit);
        }
    }
}

void read_variations(Reading *reading, Element *element, Xform *xform, const Xform *moved)
{
    const Target target = {reading, element, xform, moved};
    UseName *parsed = calloc((size_t)element->count + 1, sizeof *parsed);
    if (!parsed) {
        report_out_of_memory(reading->report);
        return;
    }
    for (int i = 0; i < element->count; i++) {
        Attribute *attribute = &element->attributes[i];
        if (!attribute->is_taken)
            parsed[i] = parse(&target, attribute->name);
        attribute->is_taken |= parsed[i].variation != NULL;
    }
    for (int i = 0; i < element->count; i++) {
        const char *name = element->attributes[i].name;
        double weight = 0;
        if (parsed[i].variation && element_number(element, name, &weight))
            read_use(&target, name, parsed[i], weight);
    }
    free(parsed);
    read_numbered(&target);
    if (moved)
        read_moved_params(&target);
    else if (reading->dialect->formulas == FORMULAS_APOPHYSIS)
        apophysis_settle_variations(reading->dialect, element, xform);
    bool is_unlimited = reading->dialect->formulas == FORMULAS_APOPHYSIS ||
                        (reading->dialect->is_jwildfire && !reading->dialect->is_cuflame);
    for (int i = 0; is_unlimited && !moved && i < xform->use_count; i++)
        warn_of_limits(element, &xform->uses[i]);
    read_xform_leftovers(reading, element);
}
