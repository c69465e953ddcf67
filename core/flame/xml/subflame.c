#include "flame/xml/subflame.h"

#include "base/c_locale.h"
#include "base/error.h"
#include "flame/xml/document.h"
#include "flame/xml/names.h"
#include "flame/xml/reading.h"
#include "flame/xml/scan.h"
#include "input/encoding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The values of flame_is_sequence. */
enum { SEQUENCE_OF_FILES = 1, SEQUENCE_BY_CURVES };

/* Leaves only what bears on the first layer's points, so that nothing else can be at fault. */
static void prune(xmlNode *flame)
{
    static const char *const KEPT[] = {
        "renderer", "preserve_z", "smooth_gradient", "gradient_map", "frame", "fps", NULL};
    for (xmlAttr *attribute = flame->properties, *next; attribute; attribute = next) {
        next = attribute->next;
        if (!names_match((const char *)attribute->name, KEPT))
            xmlRemoveProp(attribute);
    }
    int layers = 0;
    for (xmlNode *node = xmlFirstElementChild(flame), *next; node; node = next) {
        next = xmlNextElementSibling(node);
        if (!node_is(node, "layer"))
            continue;
        xmlUnsetProp(node, (const xmlChar *)"visible");
        xmlUnsetProp(node, (const xmlChar *)"density");
        if (layers++ > 0) {
            xmlUnlinkNode(node);
            xmlFreeNode(node);
        }
    }
}

/* JWildfire gives the names its own meanings, whichever program wrote them. In a subflame its final
 * xforms move the colour as any other does. */
static Flame *read_root(Reader *reader, xmlNode *root, int line, Report *report)
{
    prune(root);
    if (!xmlSetProp(root, (const xmlChar *)"version", (const xmlChar *)"JWildfire") ||
        !xmlSetProp(root, (const xmlChar *)"size", (const xmlChar *)"1 1")) {
        report_out_of_memory(report);
        return NULL;
    }
    const char *dialect;
    Flame *flame = read_flame(reader, root, line, &dialect, report);
    cuflame_error fault;
    if (!report->failed && !cuflame_flame_validate(flame, &fault))
        report_error(report, line, "%s", fault.message);
    if (report->failed) {
        cuflame_flame_free(flame);
        return NULL;
    }
    for (int i = 0; i < flame->final_count; i++)
        if (flame->final[i].coloring == COLORING_USUAL)
            flame->final[i].coloring = COLORING_DIFFUSION;
    return flame;
}

/* The first flame of the text, or NULL after an error. */
static Flame *read_inner(Reader *reader, const char *text, Report *report)
{
    Decoded decoded;
    cuflame_error fault;
    if (!encoding_decode(text, strlen(text), &decoded, &fault)) {
        report_error(report, 1, "%s", fault.message);
        return NULL;
    }
    Scanner scanner = scanner_start(decoded.text);
    ScannedFlame scanned = {0};
    if (!scanner_next(&scanner, &scanned, report))
        report_error(report, 1, "no flame in this text");
    xmlDoc *document =
        report->failed ? NULL : document_parse(scanned.xml, scanned.size, scanned.line, report);
    Flame *flame =
        document ? read_root(reader, xmlDocGetRootElement(document), scanned.line, report) : NULL;
    xmlFreeDoc(document);
    free(scanned.xml);
    free(decoded.text);
    return flame;
}

Flame *subflame_parse(const char *text, cuflame_error *error)
{
    locale_t before = c_locale_enter();
    if (!before) {
        fail_out_of_memory(error);
        return NULL;
    }
    Reader reader = {{.ignore_unknown = true}, .depth = 1, .subflame_count = &(int){0}};
    Report report = {0};
    Flame *flame = read_inner(&reader, text, &report);
    c_locale_leave(before);
    if (report.out_of_memory)
        fail_out_of_memory(error);
    else if (!flame)
        fail(error, CUFLAME_BAD_INPUT, "%s", report.error);
    report_release(&report);
    return flame;
}

/* Passes on what reading the text has to say, under the name of its attribute. */
static void check_inner(Reading *reading, int line, const char *name, const char *text)
{
    const Reader *outer = reading->reader;
    Reader reader = {outer->options, .depth = outer->depth + 1,
                     .subflame_count =
                         outer->depth > 0 ? outer->subflame_count : &reading->subflame_count};
    if (reader.depth > LIMIT_SUBFLAME_DEPTH) {
        report_error(reading->report, line, "%s is over the limit of %d subflames one in another",
                     name, LIMIT_SUBFLAME_DEPTH);
        return;
    }
    if (++*reader.subflame_count > LIMIT_SUBFLAMES) {
        report_error(reading->report, line, "the flame is over the limit of %d subflames",
                     LIMIT_SUBFLAMES);
        return;
    }
    Report report = {0};
    cuflame_flame_free(read_inner(&reader, text, &report));
    for (int i = 0; i < report.warning_count; i++)
        report_warning(reading->report, line, "in %s_flame, %s", name, report.warnings[i]);
    if (report.out_of_memory)
        report_out_of_memory(reading->report);
    else if (report.failed)
        report_error(reading->report, line, "in %s_flame, %s", name, report.error);
    report_release(&report);
}

void read_subflame(Reading *reading, Element *element, const char *name, const VariationUse *use)
{
    const Variation *variation = use->variation;
    if (variation->text_count == 0 || !variation->texts[0].holds_flame || reading->report->failed)
        return;
    const char *text = use->texts[0], *file = use->texts[1];
    double sequence = round(use->params[variation_find_param(variation, "flame_is_sequence")]);
    if (file && *file) {
        report_error(reading->report, element->line,
                     "%s_flame_filename names %s, and a flame may read none: load it into %s_flame",
                     name, sequence == SEQUENCE_OF_FILES ? "a sequence of files" : "a file", name);
    } else if (!text) {
        report_error(reading->report, element->line,
                     "%s has no %s_flame, and JWildfire's default one is not included: save the "
                     "file from JWildfire, which writes it out",
                     name, name);
    } else {
        if (sequence >= SEQUENCE_BY_CURVES && strstr(text, "Curve_enabled=\"true\""))
            name_list_add(&reading->ignored, "flame_is_sequence", element->line);
        check_inner(reading, element->line, name, text);
    }
}
