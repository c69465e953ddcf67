/* The rows of the field table as numbers. */
#include "edit/consequences.h"
#include "edit/number.h"

#include <stdio.h>
#include <strings.h>

enum { MOST_TABLES = 2 };

typedef struct {
    const Field *fields; /* NULL ends a list */
    void *record;
} FieldTable;

typedef struct {
    FieldTable of[MOST_TABLES + 1];
} FieldTables;

static FieldTables tables_of(const Part *part)
{
    switch (part->kind) {
    case PART_FLAME:
        return (FieldTables){{{FLAME_FIELDS, part->flame}, {LAYER_FIELDS, part->layer}}};
    case PART_LAYER:
        return (FieldTables){{{LAYER_FIELDS, part->layer}}};
    case PART_XFORM:
    case PART_FINAL:
        return (FieldTables){{{XFORM_FIELDS, part->xform}}};
    case PART_MOTION:
        return (FieldTables){{{MOTION_FIELDS, part->motion}, {XFORM_FIELDS, part->xform}}};
    default:
        return (FieldTables){0};
    }
}

static bool is_amplitude(const Part *part, FieldTable table)
{
    return part->kind == PART_MOTION && table.fields == XFORM_FIELDS;
}

/* The rest of a sentence that begins with its path, or NULL if the part has this field. */
static const char *why_lacking(const Part *part, FieldTable table, const Field *field)
{
    if (!field_applies(field, part->flame->is_jwildfires))
        return field->is_jwildfires ? "is only in flames of JWildfire's, and this is not one"
                                    : "is not in flames of JWildfire's, and this is one";
    if (part->kind == PART_FINAL && field->not_in_final)
        return "means nothing in a final xform";
    return is_amplitude(part, table) && !field->moves ? "cannot have a motion" : NULL;
}

static Number number_of(const Part *part, FieldTable table, const Field *field, int item)
{
    bool swings = is_amplitude(part, table);
    double usual = swings ? 0 : field_fallback(field, item, part->flame->is_jwildfires);
    char place[] = {(char)('0' + item), '\0'};
    Number number = number_new(part, CUFLAME_NUMBER_FIELD,
                               field_in_effect(field, table.record, item, table.fields), usual,
                               "%s%s%s", field->name, field->count > 1 ? "." : "",
                               field->count == 1 ? ""
                               : field->items    ? field->items[item]
                                                 : place);
    if (field->type == FIELD_INT)
        number_bound(&number,
                     (Range){fmax(field->range.low, -INT_MAX), fmin(field->range.high, INT_MAX)});
    else if (!swings)
        number_bound(&number, field->range);
    number.told.whole = field->type != FIELD_DOUBLE;
    number.told.words = field->words;
    number.told.keeps_samples = field->effect == EFFECT_NONE || part->kind == PART_MOTION;
    number.set = field_number_set;
    number.field = field;
    number.record = table.record;
    number.item = item;
    return number;
}

static bool list_fields(const Part *part, Visitor visitor)
{
    FieldTables tables = tables_of(part);
    if (part->kind == PART_FLAME) /* the first layer's fields are listed as that layer's */
        tables.of[1] = (FieldTable){0};
    for (const FieldTable *at = tables.of; at->fields; at++)
        for (const Field *field = at->fields; field->name; field++)
            for (int i = 0; i < field->count && !why_lacking(part, *at, field); i++)
                if (!offer(visitor, number_of(part, *at, field, i)))
                    return false;
    return true;
}

/* What follows the field's name, in any of its spellings. */
static const char *after_name(const char *name, const Field *field)
{
    const char *rest = after_word(name, field->name);
    if (!rest && field->old_name)
        rest = after_word(name, field->old_name);
    return rest || !field->jwildfire_name ? rest : after_word(name, field->jwildfire_name);
}

/* -1 if the text names none. */
static int item_named(const Field *field, const char *text)
{
    int item = 0;
    const char *end = after_place(text, &item);
    if (end || !*text)
        return (end ? !*end && item < field->count : field->count == 1) ? item : -1;
    for (; field->items && field->items[item]; item++)
        if (strcasecmp(text, field->items[item]) == 0)
            return item;
    return -1;
}

static Finding refuse_item(const Query *query, FieldTable table, const Field *field)
{
    if (field->count == 1)
        return NUMBER_UNKNOWN;
    int lead = (int)(query->name - query->path);
    return query_refuse(query, "is not one of the %d numbers of %s, which are %.*s%s %s %.*s%s",
                        field->count, field->name, lead, query->path,
                        number_of(query->part, table, field, 0).told.path,
                        field->count == 2 ? "and" : "to", lead, query->path,
                        number_of(query->part, table, field, field->count - 1).told.path);
}

static Finding find_in_tables(const Query *query, Number *number)
{
    const FieldTables tables = tables_of(query->part);
    for (const FieldTable *table = tables.of; table->fields; table++)
        for (const Field *field = table->fields; field->name; field++) {
            const char *rest = after_name(query->name, field);
            if (!rest)
                continue;
            const char *why = why_lacking(query->part, *table, field);
            int item = item_named(field, rest);
            return why        ? query_refuse(query, "%s", why)
                   : item < 0 ? refuse_item(query, *table, field)
                              : found(number, number_of(query->part, *table, field, item));
        }
    return NUMBER_UNKNOWN;
}

static bool set_symmetry(const Number *number, double value, cuflame_error *error)
{
    (void)error;
    number->part.xform->color_speed = (1 - value) / 2;
    return true;
}

static Finding find_field(const Query *query, Number *number)
{
    const Part *part = query->part;
    if (!part->xform || part->moved || strcasecmp(query->name, "symmetry") != 0)
        return find_in_tables(query, number);
    *number =
        number_new(part, CUFLAME_NUMBER_DERIVED, 1 - 2 * part->xform->color_speed, 0, "symmetry");
    number->set = set_symmetry;
    return NUMBER_FOUND;
}

const Source FIELD_NUMBERS = {find_field, list_fields};
