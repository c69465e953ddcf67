/* Reads a <flame> element: its attributes, then its children in the file's order. */
#include "flame/xml/reading.h"

#include "base/doubles.h"
#include "flame/layers.h"
#include "flame/limits.h"
#include "flame/symmetry.h"
#include "flame/xml/field_text.h"
#include "flame/xml/keeping.h"

#include <stdlib.h>
#include <string.h>

/* It is searched for every unknown attribute, and is only a hint. */
enum { LONGEST_PLUGIN_LIST = 8192 };

static void read_children(Reading *reading, xmlNode *parent);

/* Other programs' ways to say what the fields say. */
static void read_other_spellings(Reading *reading, Element *element)
{
    cuflame_camera *camera = &reading->flame->camera;
    double number = 0;
    if (element_number(element, "angle", &number) && !element_find(element, "rotate"))
        camera->rotate = to_degrees(-number);
    if (element_number(element, "cam_zoom", &number) && number != 0)
        camera->scale *= number;
    if (element_number(element, "cam_dist", &number) && number != 0)
        camera->perspective = 1 / number;
    if (element_number(element, "enable_de", &number) && number == 0)
        reading->flame->sampling.estimator_radius = reading->flame->sampling.estimator_minimum = 0;
}

/* Fractorium can fix the factor from a bin's hits to their density, which otherwise follows from
 * the quality and the view. As a ratio of the two it keeps the look at any size and quality. */
static void read_logscale(Flame *flame, Element *element)
{
    const cuflame_camera *camera = &flame->camera;
    double fixed = 0, bins_per_unit = camera->scale * flame->sampling.supersample;
    if (element_number(element, "logscale_k2", &fixed) && fixed > 0)
        flame->density_factor = fixed * flame->sampling.quality * camera->width * camera->height /
                                (bins_per_unit * bins_per_unit);
}

static void read_settings(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    const Attribute *name = element_take(element, "name");
    const Attribute *plugins = element_take(element, "plugins");
    reading->plugins =
        plugins && strlen(plugins->value) < LONGEST_PLUGIN_LIST ? plugins->value : "";
    if (name && !flame_set_name(flame, name->value))
        report_out_of_memory(reading->report);
    read_credits(reading, element);
    element_whole(element, "preserve_z", &reading->new_linear); /* JWildfire's name for it */
    element_whole(element, "new_linear", &reading->new_linear);
    dialect_prepare(reading->dialect, flame);
    if (reading->dialect->is_apophysis)
        read_apophysis_defaults(flame);
    fields_read(element, FLAME_FIELDS, flame, flame->is_jwildfires);
    if (reading->dialect->is_jwildfire) {
        read_jwildfire_settings(reading, element);
        if (reading->dialect->is_cuflame)
            read_curves(reading, element);
        return;
    }
    read_other_spellings(reading, element);
    if (reading->dialect->is_apophysis)
        read_apophysis_settings(reading, element);
    if (reading->dialect->shades_as_ember)
        read_logscale(flame, element);
    read_curves(reading, element);
    dialect_settle(reading->dialect, flame);
}

static void read_plain_xform(Reading *reading, Element *element)
{
    Xform *xform = flame_add_xform(reading->flame);
    if (!xform) {
        report_out_of_memory(reading->report);
        return;
    }
    xform->weight = 0;
    xform->color = (reading->flame->xform_count - 1) % 2;
    read_xform(reading, element, xform);
}

static void read_final_xform(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    double enabled = 1;
    if (element_number(element, "enabled", &enabled) && enabled == 0) {
        keeping_pass_over(element->node);
        return;
    }
    if (flame->final && !flame->is_jwildfires)
        report_warning(reading->report, element->line, "of several final xforms the last counts");
    Xform *final = flame->is_jwildfires ? flame_append_final(flame) : flame_add_final(flame);
    if (!final) {
        report_out_of_memory(reading->report);
        return;
    }
    final->color = flame->xform_count % 2;
    final->animate = !reading->dialect->iterates_as_ember && !flame->is_jwildfires;
    read_xform(reading, element, final);
    final->weight = 1;
    /* Fractorium skips one without variations. In Apophysis it sends every point to the origin,
     * which is of no use to one who asks to leave an unknown variation out. */
    bool is_skipped = reading->dialect->is_apophysis
                          ? reading->unknown.count > 0 || reading->has_refused
                          : reading->dialect->iterates_as_ember;
    if (is_skipped && final->use_count == 0) {
        flame_remove_final(flame);
        keeping_pass_over(element->node);
    }
}

static void read_symmetry(Reading *reading, Element *element)
{
    if (reading->reader->is_picture || reading->reader->depth > 0)
        return;
    int kind = 0;
    element_whole(element, "kind", &kind);
    if (kind == 0)
        report_warning(reading->report, element->line,
                       "ignored symmetry of kind 0, for which flam3 picks one at random");
    else if (abs(kind) > SYMMETRY_MAX_ORDER)
        report_error(reading->report, element->line, "symmetry of kind %d is over the limit of %d",
                     kind, SYMMETRY_MAX_ORDER);
    else if (!flame_add_symmetry(reading->flame, kind))
        report_out_of_memory(reading->report);
}

/* We write a palette that has not 256 colours twice, and this is the whole one. */
static void read_full_color(Reading *reading, Element *element)
{
    const xmlNode *before = xmlPreviousElementSibling(element->node);
    if (!before || !node_is(before, "full_color"))
        reading->flame->palette.count = 0;
    read_color(reading, element);
}

static void settle_xforms(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    int solo = -1, new_linear = reading->new_linear;
    element_whole(element, "soloxform", &solo);
    bool settled = true;
    for (int i = 0; settled && i < flame->final_count; i++)
        settled = dialect_settle_xform(reading->dialect, &flame->final[i], true, new_linear);
    for (int i = 0; settled && i < flame->xform_count; i++) {
        Xform *xform = &flame->xforms[i];
        if (solo >= 0 && (i != solo || reading->dialect->iterates_as_ember))
            xform->opacity = i == solo;
        if (xform->xaos_count > flame->xform_count)
            xform->xaos_count = flame->xform_count;
        settled = dialect_settle_xform(reading->dialect, xform, false, new_linear);
    }
    if (!settled)
        report_out_of_memory(reading->report);
}

/* Once a flame's or a layer's children are read. */
static void finish_layer(Reading *reading, Element *element)
{
    if (reading->report->failed)
        return;
    settle_xforms(reading, element);
    read_palette_end(reading, element);
    read_flame_leftovers(reading, element);
}

static Flame *start_layer(Reading *reading)
{
    Flame *whole = reading->whole;
    if (reading->layer_count++ == 0)
        return whole;
    if (reading->layer_count > LIMIT_LAYERS) {
        report_error(reading->report, reading->line, "the flame is over the limit of %d layers",
                     LIMIT_LAYERS);
        return NULL;
    }
    if (!flame_add_layer(whole, flame_new())) {
        report_out_of_memory(reading->report);
        return NULL;
    }
    Flame *layer = flame_layer(whole, whole->further_layers);
    layer->is_jwildfires = true;
    return layer;
}

static void read_layer(Reading *reading, Element *element)
{
    if (!reading->whole->is_jwildfires || reading->flame != reading->whole) {
        name_list_add(&reading->ignored, "<layer>", element->line);
        keeping_pass_over(element->node);
        return;
    }
    Flame *layer = start_layer(reading);
    if (!layer)
        return;
    reading->flame = layer;
    reading->palette_capacity = 0;
    read_jwildfire_layer(reading, element);
    read_children(reading, element->node);
    finish_layer(reading, element);
    layer->layer_leftovers = keeping_gather(element);
    reading->flame = reading->whole;
    reading->palette_capacity = 0;
}

static void read_child(Reading *reading, xmlNode *node)
{
    static const struct {
        const char *tag;
        void (*read)(Reading *reading, Element *element);
    } READERS[] = {
        {"color", read_color},
        {"xform", read_plain_xform},
        {"finalxform", read_final_xform},
        {"palette", read_palette},
        {"colors", read_colors},
        {"full_color", read_full_color},
        {"symmetry", read_symmetry},
        {"edit", read_edit},
        {"layer", read_layer},
        {NULL, NULL},
    };
    int kind = 0;
    while (READERS[kind].tag && !node_is(node, READERS[kind].tag))
        kind++;
    Element element = element_open(node, reading->line, reading->report);
    keeping_heed_list(&element);
    if (READERS[kind].tag)
        READERS[kind].read(reading, &element);
    else
        read_unknown_element(reading, &element);
    if (reading->flame->xform_count > LIMIT_XFORMS || reading->flame->final_count > LIMIT_XFORMS)
        report_error(reading->report, element.line, "the flame is over the limit of %d xforms",
                     LIMIT_XFORMS);
    element_close(&element);
    /* What follows a tag that lacks its "/" has become its child. */
    if (!node_is(node, "layer") && !node_is(node, "edit"))
        read_children(reading, node);
}

static void read_children(Reading *reading, xmlNode *parent)
{
    for (xmlNode *node = xmlFirstElementChild(parent); node && !reading->report->failed;
         node = xmlNextElementSibling(node))
        if (!node_is(node, "motion") && !keeping_is_listed(node))
            read_child(reading, node);
}

static void read_in_dialect(Reading *reading, xmlNode *node)
{
    reading->flame = reading->whole = flame_new();
    if (!reading->flame) {
        report_out_of_memory(reading->report);
        return;
    }
    Element element = element_open(node, reading->line, reading->report);
    keeping_heed_list(&element);
    read_settings(reading, &element);
    read_children(reading, node);
    finish_layer(reading, &element);
    reading->flame->leftovers = keeping_gather(&element);
    flame_put_visible_layer_first(reading->flame);
    element_close(&element);
}

static void report_omissions(const Reading *reading)
{
    const NameList *unknown = &reading->unknown, *ignored = &reading->ignored;
    const char *plural = unknown->count == 1 ? "" : "s";
    if (unknown->count > 0 && reading->reader->options.ignore_unknown)
        report_warning(reading->report, unknown->line, "left out the unknown variation%s %s",
                       plural, unknown->text);
    else if (unknown->count > 0)
        report_error(reading->report, unknown->line, "unknown variation%s %s", plural,
                     unknown->text);
    if (ignored->count > 0)
        report_warning(reading->report, ignored->line, "ignored, and could change the picture: %s",
                       ignored->text);
}

Flame *read_flame(Reader *reader, xmlNode *node, int line, const char **dialect, Report *report)
{
    const Reading start = {reader, report, line,
                           .dialect = dialect_for_flame(node_attribute(node, "version"),
                                                        node_attribute(node, "renderer"),
                                                        node_is(node, "jwf-flame"))};
    Reading reading = start;
    read_in_dialect(&reading, node);
    const Dialect *other = report->failed ? NULL : dialect_reconsider(start.dialect, reading.flame);
    if (other) {
        cuflame_flame_free(reading.flame);
        reading = start;
        reading.dialect = other;
        read_in_dialect(&reading, node);
    }
    *dialect = reading.dialect->name;
    report_omissions(&reading);
    return reading.flame;
}
