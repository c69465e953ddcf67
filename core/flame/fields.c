#include "flame/fields.h"

#include <string.h>

bool field_equal(const Field *field, const void *a, const void *b)
{
    for (int i = 0; i < field->count; i++)
        if (field_get(field, a, i) != field_get(field, b, i))
            return false;
    return true;
}

void field_copy(const Field *field, void *to, const void *from)
{
    for (int i = 0; i < field->count; i++)
        field_set(field, to, i, field_get(field, from, i));
}

void field_reset(const Field *field, void *record)
{
    for (int i = 0; i < field->count; i++)
        field_set(field, record, i, field->fallback[i]);
}

void fields_reset(const Field *fields, void *record)
{
    for (const Field *field = fields; field->name; field++)
        field_reset(field, record);
}

void fields_reset_as_jwildfire(const Field *fields, void *record)
{
    for (const Field *field = fields; field->name; field++)
        for (int i = 0; field->differs_in_jwildfire && i < field->count; i++)
            field_set(field, record, i, field->jwildfire_fallback[i]);
}

const Field *field_named(const Field *fields, const char *name)
{
    while (fields->name && strcmp(fields->name, name) != 0)
        fields++;
    return fields->name ? fields : NULL;
}
