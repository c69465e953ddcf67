#include "flame/xml/keeping.h"

#include "base/text.h"
#include "flame/xml/field_text.h"
#include "flame/xml/name_set.h"
#include "flame/xml/names.h"

#include <stdlib.h>

const char IGNORED_NAMES[] = "cuflame_ignores";

/* Room for the <flame>, <layer>, <xform> and <motion> that an element may be written within. */
enum { DEEPEST = FILE_MAX_NESTING - 4 };

static bool is_among(const xmlNode *node, const char *const *tags)
{
    while (*tags && !node_is(node, *tags))
        tags++;
    return *tags != NULL;
}

/* Those that keep their own leftovers, and those that have none but may enclose some. */
static const char *const KEEPERS[] = {"xform", "finalxform", "layer", "motion", NULL};
static const char *const PLAIN[] = {"color", "colors", "full_color", "palette", "symmetry", NULL};

/* A node's `_private` is NULL or one of these. A second reading heeds only the first of them. */
static const char LISTED = 1, PASSED_OVER = 2;

void keeping_pass_over(xmlNode *node)
{
    node->_private = (void *)&PASSED_OVER;
}

bool keeping_is_listed(const xmlNode *node)
{
    return node->_private == &LISTED;
}

static bool is_read(const xmlNode *node)
{
    return (is_among(node, KEEPERS) || is_among(node, PLAIN)) && !node->_private;
}

static void hide_attributes(Element *element, const NameSet *names)
{
    int shown = 0;
    for (int i = 0; i < element->named; i++) {
        Attribute *attribute = element->by_name[i];
        if (!attribute->is_taken && name_set_has(names, attribute->name))
            attribute->is_taken = attribute->is_kept = true;
        else
            element->by_name[shown++] = attribute;
    }
    element->named = shown;
}

static void hide_children(xmlNode *parent, const NameSet *names)
{
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = xmlNextElementSibling(node)) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s/", node->name);
        bool may_hide = !is_read(node) || node_is(node, "finalxform") || node_is(node, "layer");
        if (may_hide && name_set_has(names, name))
            node->_private = (void *)&LISTED;
    }
}

void keeping_heed_list(Element *element)
{
    const Attribute *list = element_take(element, IGNORED_NAMES);
    if (!list)
        return;
    char *text = strdup(list->value), *rest = text;
    NameSet names = {0};
    bool is_whole = text != NULL;
    for (const char *name; is_whole && (name = strsep(&rest, BLANKS));)
        is_whole = name_set_add(&names, name);
    if (!is_whole)
        report_out_of_memory(element->report);
    hide_attributes(element, &names);
    hide_children(element->node, &names);
    name_set_release(&names);
    free(text);
}

/* The stream is opened for the first entry, since most elements have none. */
typedef struct {
    Report *report;
    FILE *out;
    char *entries;
    size_t size;
} Draft;

static bool begin_entry(Draft *draft, const char *name, const char *mark)
{
    if (!draft->out && !(draft->out = open_memstream(&draft->entries, &draft->size)))
        return report_out_of_memory(draft->report);
    fputs_unlocked(name, draft->out);
    fwrite_unlocked(mark, 1, strlen(mark) + 1, draft->out);
    return true;
}

/* These would be false of what we write, and a second spelling of what was read would be a rival.
 * The parameters of a variation that is not there are understood, and idle. */
static bool is_worth_keeping(const Element *element, const Attribute *attribute)
{
    const char *name = attribute->name;
    if (strcasecmp(name, "version") == 0 || strcasecmp(name, "var_order") == 0 ||
        strcasecmp(name, "renderer") == 0)
        return false;
    if (attribute->is_kept)
        return true;
    bool has_variations = is_among(element->node, KEEPERS) && !node_is(element->node, "layer");
    return !element_find(element, name)->is_taken && !(has_variations && names_is_param(name));
}

static void write_content(FILE *out, const xmlChar *text)
{
    for (; *text; text++)
        if (strchr("&<>\r", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc_unlocked(*text, out);
}

/* One that repeats a name is taken already. */
static void write_attributes(FILE *out, xmlNode *node, Report *report)
{
    Element element = element_open(node, 0, report);
    for (const Attribute *at = element.attributes; at < element.attributes + element.count; at++)
        if (!at->is_taken)
            write_text(out, at->name, at->value);
    element_close(&element);
}

/* The reader looks into any element but these two, and what it finds there is written elsewhere.
 * The scanner lets nothing through but elements and text. */
static void write_node(FILE *out, xmlNode *node, int depth, bool is_whole, Report *report)
{
    is_whole |= node_is(node, "edit") || node_is(node, "layer");
    fprintf(out, "<%s", node->name);
    write_attributes(out, node, report);
    bool is_empty = true;
    for (xmlNode *child = node->children; child; child = child->next) {
        bool is_text = child->type == XML_TEXT_NODE;
        if (!is_text && (depth == DEEPEST || (!is_whole && is_read(child))))
            continue;
        fputs(is_empty ? ">" : "", out);
        is_empty = false;
        if (is_text)
            write_content(out, child->content);
        else
            write_node(out, child, depth + 1, is_whole, report);
    }
    if (is_empty)
        fputs("/>", out);
    else
        fprintf(out, "</%s>", node->name);
}

static void gather_children(Draft *draft, xmlNode *parent)
{
    static const char *const OF_A_WEB_PAGE[] = {"br", "p", "span", NULL};
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = xmlNextElementSibling(node))
        if (is_among(node, PLAIN) || is_among(node, OF_A_WEB_PAGE)) {
            gather_children(draft, node);
        } else if (!is_read(node) && begin_entry(draft, (const char *)node->name, "/")) {
            write_node(draft->out, node, 1, false, draft->report);
            fputc('\0', draft->out);
        }
}

Leftovers *keeping_gather(const Element *element)
{
    Draft draft = {.report = element->report};
    for (const Attribute *at = element->attributes; at < element->attributes + element->count; at++)
        if ((!at->is_taken || at->is_kept) && is_worth_keeping(element, at) &&
            begin_entry(&draft, at->name, ""))
            fwrite_unlocked(at->value, 1, strlen(at->value) + 1, draft.out);
    gather_children(&draft, element->node);
    bool is_drafted = draft.out && !(ferror(draft.out) | fclose(draft.out));
    Leftovers *leftovers = is_drafted ? leftovers_new(draft.entries, draft.size) : NULL;
    if (!leftovers && draft.out)
        report_out_of_memory(element->report);
    free(draft.entries);
    return leftovers;
}
