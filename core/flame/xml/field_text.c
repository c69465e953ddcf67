#include "flame/xml/field_text.h"

#include <stdlib.h>
#include <string.h>

const char *const CURVE_NAMES[] = {"overall_curve", "red_curve", "green_curve", "blue_curve"};
const char *const CREDIT_NAMES[] = {"nick", "url", "notes"};

/* False if the element has none that can be used. */
static bool take_numbers(Element *element, const char *name, const Field *field, double *numbers)
{
    if (field->words) {
        numbers[0] = element_word(element, name, field->words);
        return numbers[0] >= 0;
    }
    if (!field->ignores_surplus)
        return element_numbers(element, name, numbers, field->count);
    Attribute *attribute = element_find(element, name);
    return attribute && element_list(element, attribute, numbers, field->count) >= field->count;
}

static void read_field(Element *element, const char *name, const Field *field, void *record)
{
    double numbers[FIELD_MAX_ITEMS] = {0};
    if (take_numbers(element, name, field, numbers))
        for (int i = 0; i < field->count; i++)
            field_set(field, record, i, numbers[i]);
}

void fields_read(Element *element, const Field *fields, void *record, bool is_jwildfires)
{
    for (const Field *field = fields; field->name; field++) {
        if (!field_applies(field, is_jwildfires))
            continue;
        if (field->old_name)
            read_field(element, field->old_name, field, record);
        read_field(element, field->name, field, record);
    }
}

void field_write(FILE *out, const Field *field, const void *record, const void *defaults,
                 bool is_jwildfires)
{
    if (!field_applies(field, is_jwildfires) ||
        (field->is_optional && field_equal(field, record, defaults)))
        return;
    const char *name = is_jwildfires && field->jwildfire_name ? field->jwildfire_name : field->name;
    double numbers[FIELD_MAX_ITEMS] = {0};
    for (int i = 0; i < field->count; i++)
        numbers[i] = field_get(field, record, i);
    if (field->words)
        fprintf(out, " %s=\"%s\"", name, field->words[(int)numbers[0]]);
    else
        write_numbers(out, name, numbers, field->count);
}

void fields_write(FILE *out, const Field *fields, const void *record, const void *defaults,
                  bool is_jwildfires)
{
    for (const Field *field = fields; field->name; field++)
        field_write(out, field, record, defaults, is_jwildfires);
}

static void write_number(FILE *out, double number)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    fputs(text, out);
}

void write_numbers(FILE *out, const char *name, const double *numbers, int count)
{
    fprintf(out, " %s=\"", name);
    for (int i = 0; i < count; i++) {
        fputs(i ? " " : "", out);
        write_number(out, numbers[i]);
    }
    fputc('"', out);
}

void write_text(FILE *out, const char *name, const char *text)
{
    fprintf(out, " %s=\"", name);
    for (; *text; text++) {
        if (strchr("&<>\"\n\t\r", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
    }
    fputc('"', out);
}
