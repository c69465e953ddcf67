#include "flame/xml/element.h"

#include "base/text.h"
#include "flame/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char MINUS_SIGN[] = "\xe2\x88\x92";

enum { MOST_NUMBERS = 8, NUMBER_SIZE = 400 };

static const char *value_of(const xmlAttr *attribute)
{
    const xmlNode *text = attribute->children;
    return text && text->content ? (const char *)text->content : "";
}

static int compare_names(const void *a, const void *b)
{
    const Attribute *first = *(Attribute *const *)a, *second = *(Attribute *const *)b;
    int order = strcasecmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

/* Of attributes with one name the first counts. Some releases of libxml2 keep them all. */
static void take_repeats(Element *element)
{
    for (int i = 1; i < element->count; i++)
        if (strcmp(element->by_name[i]->name, element->by_name[i - 1]->name) == 0)
            element->by_name[i]->is_taken = true;
}

Element element_open(xmlNode *node, int first_line, Report *report)
{
    Element element = {report, node, .line = first_line + (int)xmlGetLineNo(node) - 1};
    size_t count = 0;
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        count++;
    element.attributes = malloc((count + 1) * sizeof(Attribute));
    element.by_name = malloc((count + 1) * sizeof(Attribute *));
    if (!element.attributes || !element.by_name) {
        report_out_of_memory(report);
        return element;
    }
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        Attribute *entry = &element.attributes[element.count];
        *entry = (Attribute){(const char *)attribute->name, .value = value_of(attribute)};
        element.by_name[element.count++] = entry;
    }
    element.named = element.count;
    qsort(element.by_name, count, sizeof(Attribute *), compare_names);
    take_repeats(&element);
    return element;
}

void element_close(Element *element)
{
    free(element->attributes);
    free(element->by_name);
}

bool node_is(const xmlNode *node, const char *tag)
{
    return strcmp((const char *)node->name, tag) == 0;
}

const char *node_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (strcasecmp((const char *)attribute->name, name) == 0)
            return value_of(attribute);
    return NULL;
}

/* The first attribute whose name agrees with `text` in `length` characters. */
static Attribute *search(const Element *element, const char *text, size_t length)
{
    int low = 0, high = element->named;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strncasecmp(element->by_name[middle]->name, text, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < element->named && !strncasecmp(element->by_name[low]->name, text, length);
    return found ? element->by_name[low] : NULL;
}

Attribute *element_find(const Element *element, const char *name)
{
    return search(element, name, strlen(name) + 1);
}

Attribute *element_find_starting(const Element *element, const char *prefix)
{
    return search(element, prefix, strlen(prefix));
}

Attribute *element_take(Element *element, const char *name)
{
    Attribute *attribute = element_find(element, name);
    if (attribute)
        attribute->is_taken = true;
    return attribute;
}

bool number_from_word(const char *word, size_t length, double *number, bool *has_comma)
{
    char plain[NUMBER_SIZE], *end = NULL;
    if (length >= sizeof plain)
        return false;
    memcpy(plain, word, length);
    plain[length] = '\0';
    char *start = plain, *comma = strchr(plain, ',');
    if (strncmp(plain, MINUS_SIGN, strlen(MINUS_SIGN)) == 0)
        *(start += strlen(MINUS_SIGN) - 1) = '-';
    if (comma && isdigit((unsigned char)comma[1])) {
        *comma = '.';
        *has_comma = true;
    }
    *number = strtod(start, &end);
    return end != start && !*end;
}

int element_list(Element *element, Attribute *attribute, double *numbers, int capacity)
{
    attribute->is_taken = true;
    int count = 0;
    bool has_comma = false;
    for (const char *at = attribute->value; *(at += strspn(at, BLANKS)); count++) {
        size_t length = strcspn(at, BLANKS);
        double number = 0;
        if (!number_from_word(at, length, &number, &has_comma) || !isfinite(number))
            return report_error(element->report, element->line,
                                "%s has \"%.*s\", which is not a finite number", attribute->name,
                                length < 40 ? (int)length : 40, at);
        if (count < capacity)
            numbers[count] = number;
        at += length;
    }
    if (has_comma)
        report_warning(element->report, element->line, "read decimal commas as points");
    return count;
}

/* `name` is how messages spell it. */
static bool take_numbers(Element *element, Attribute *attribute, const char *name, double *numbers,
                         int count)
{
    double found[MOST_NUMBERS];
    int found_count = element_list(element, attribute, found, MOST_NUMBERS);
    if (found_count == count)
        memcpy(numbers, found, (size_t)count * sizeof *numbers);
    else if (found_count > 0)
        report_error(element->report, element->line, "%s takes %d number%s, but has %d", name,
                     count, count == 1 ? "" : "s", found_count);
    else if (!element->report->failed)
        report_warning(element->report, element->line, "ignored %s, which is empty", name);
    return found_count == count;
}

bool attribute_number(Element *element, Attribute *attribute, double *number)
{
    return take_numbers(element, attribute, attribute->name, number, 1);
}

bool element_numbers(Element *element, const char *name, double *numbers, int count)
{
    Attribute *attribute = element_find(element, name);
    return attribute && take_numbers(element, attribute, name, numbers, count);
}

bool element_number(Element *element, const char *name, double *number)
{
    return element_numbers(element, name, number, 1);
}

bool element_whole(Element *element, const char *name, int *number)
{
    double found = 0;
    if (!element_number(element, name, &found))
        return false;
    *number = nearest_int(found);
    return true;
}

int element_word(Element *element, const char *name, const char *const *words)
{
    Attribute *attribute = element_take(element, name);
    if (!attribute)
        return -1;
    const char *word = attribute->value + strspn(attribute->value, BLANKS);
    size_t length = strlen(word);
    while (length > 0 && strchr(BLANKS, word[length - 1]))
        length--;
    for (int i = 0; words[i]; i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return i;
    report_warning(element->report, element->line, "ignored %s=\"%.40s\", which is not known", name,
                   word);
    attribute->is_kept = true;
    return -1;
}

bool attribute_has_effect(const Attribute *attribute)
{
    for (const char *at = attribute->value; *(at += strspn(at, BLANKS));) {
        size_t length = strcspn(at, BLANKS);
        double number = 0;
        bool has_comma = false;
        if (!number_from_word(at, length, &number, &has_comma))
            return false;
        if (number != 0)
            return true;
        at += length;
    }
    return false;
}
