/* Reads an xform's own attributes, and its <motion> elements. */
#include "flame/xml/reading.h"

#include "flame/xml/field_text.h"
#include "flame/xml/keeping.h"

#include <math.h>
#include <stdlib.h>

/* Where two attributes set one number, the later counts, as in flam3. */
static bool comes_last(const Element *element, const char *name, const char *rival)
{
    const Attribute *other = element_find(element, rival);
    return !other || other < element_find(element, name);
}

/* Apophysis reads only `symmetry`, and we write that for its sake beside the exact number. */
static void read_symmetry(const Reading *reading, Element *element, Xform *xform)
{
    const Dialect *dialect = reading->dialect;
    double symmetry = 0;
    if (!element_number(element, "symmetry", &symmetry) || dialect->ignores_symmetry)
        return;
    double speed = (1 - symmetry) / 2;
    if (dialect->is_cuflame && element_find(element, "color_speed")) {
        if (fabs(speed - xform->color_speed) > 1e-9 * (1 + fabs(speed)))
            report_warning(reading->report, element->line,
                           "ignored symmetry, which is not 1 - 2 * color_speed");
    } else if (dialect->is_apophysis || comes_last(element, "symmetry", "color_speed")) {
        xform->color_speed = speed;
    }
    if (comes_last(element, "symmetry", "animate"))
        xform->animate = symmetry <= 0;
}

static void read_plot_mode(const Reading *reading, Element *element, Xform *xform)
{
    static const char *const PLOT_MODES[] = {"off", "on", "1", NULL};
    if (element_word(element, "plotmode", PLOT_MODES) == 0 &&
        (reading->dialect->is_apophysis || comes_last(element, "plotmode", "opacity")))
        xform->opacity = 0;
}

static void read_numbers(Reading *reading, Element *element, Xform *xform)
{
    fields_read(element, XFORM_FIELDS, xform, reading->flame->is_jwildfires);
    read_symmetry(reading, element, xform);
    read_plot_mode(reading, element, xform);
}

static void read_xaos(Element *element, Xform *xform)
{
    Attribute *chaos = element_find(element, XAOS_FIELD.name);
    int count = chaos ? element_list(element, chaos, NULL, 0) : 0;
    if (count == 0)
        return;
    xform->xaos = malloc((size_t)count * sizeof *xform->xaos);
    if (!xform->xaos) {
        report_out_of_memory(element->report);
        return;
    }
    xform->xaos_count = element_list(element, chaos, xform->xaos, count);
    xform_trim_xaos(xform);
}

static void read_motion(Reading *reading, xmlNode *node, Xform *xform)
{
    Motion *motion = &xform->motions[xform->motion_count++];
    Element element = element_open(node, reading->line, reading->report);
    keeping_heed_list(&element);
    fields_read(&element, MOTION_FIELDS, motion, false);
    read_numbers(reading, &element, &motion->amplitude);
    read_variations(reading, &element, &motion->amplitude, xform);
    motion->amplitude.leftovers = keeping_gather(&element);
    element_close(&element);
}

void read_xform(Reading *reading, Element *element, Xform *xform)
{
    size_t motions = 0;
    xmlNode *first = xmlFirstElementChild(element->node);
    for (xmlNode *node = first; node; node = xmlNextElementSibling(node))
        motions += node_is(node, "motion");
    if (motions > FILE_MAX_MOTIONS) {
        report_error(reading->report, element->line, "the xform is over the limit of %d motions",
                     FILE_MAX_MOTIONS);
        return;
    }
    if (motions > 0 && !(xform->motions = calloc(motions, sizeof *xform->motions))) {
        report_out_of_memory(reading->report);
        return;
    }
    xform->formulas = reading->dialect->formulas;
    if (xform->formulas == FORMULAS_JWILDFIRE && reading->new_linear &&
        !reading->dialect->is_cuflame)
        xform->formulas = FORMULAS_JWILDFIRE_KEEPING_Z;
    read_numbers(reading, element, xform);
    if (reading->dialect->is_jwildfire)
        read_jwildfire_xform(reading, element, xform);
    read_xaos(element, xform);
    read_variations(reading, element, xform, NULL);
    if (reading->flame->is_jwildfires)
        read_jwildfire_weighting(reading, element, xform);
    if (reading->dialect->is_apophysis)
        read_apophysis_xform(reading, element, xform);
    for (xmlNode *node = first; node; node = xmlNextElementSibling(node))
        if (node_is(node, "motion"))
            read_motion(reading, node, xform);
    xform->leftovers = keeping_gather(element);
    cuflame_error fault;
    if (!reading->report->failed && !xform_validate(xform, &fault))
        report_error(reading->report, element->line, "%s", fault.message);
}
