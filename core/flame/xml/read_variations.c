/* Reads an xform's variations: first all weights, since some look like another's parameter. */
#include "flame/xml/reading.h"

#include "flame/xml/apophysis.h"
#include "flame/xml/names.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERED = 99 };

typedef struct {
    Reading *reading;
    Element *element;
    Xform *xform;
    const Xform *moved;
} Target;

/* Returns whether the element gives any. */
static bool read_params(Element *element, const char *name, UseName parsed, double *params)
{
    bool has_any = false;
    for (int i = 0; i < parsed.variation->param_count; i++) {
        const Attribute *attribute = names_find_param(element, name, parsed, i);
        has_any |= attribute && element_number(element, attribute->name, &params[i]);
    }
    return has_any;
}

/* JWildfire can move any variation to another stage, where it works in a way of its own. Returns
 * false for a pre variation among the main ones, which there changes a point that is thrown away.
 */
static bool read_priority(const Target *target, const char *name, Stage stage)
{
    char attribute[NAME_SIZE];
    int usual = (int)stage - STAGE_MAIN, priority = usual;
    snprintf(attribute, sizeof attribute, "%s_fx_priority", name);
    element_whole(target->element, attribute, &priority);
    if (stage == STAGE_PRE && priority == 0)
        return false;
    if (priority != usual)
        name_list_add(&target->reading->ignored, attribute, target->element->line);
    return true;
}

/* A use of weight zero is dropped, unless a motion may give it one or moves its parameters. */
static void read_use(const Target *target, const char *name, UseName parsed, double weight)
{
    VariationUse *use = xform_add_use(target->xform, parsed.variation, parsed.stage, weight);
    if (!use) {
        report_out_of_memory(target->element->report);
        return;
    }
    if (target->moved)
        memset(use->params, 0, sizeof use->params);
    bool has_params = read_params(target->element, name, parsed, use->params);
    bool may_move = target->moved ? has_params : target->xform->motions != NULL;
    if (!read_priority(target, name, parsed.stage) || (weight == 0 && !may_move))
        target->xform->use_count--;
}

static UseName parse(const Target *target, const char *name)
{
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
    read_xform_leftovers(reading, element);
}
