/* The rows of the field table as attributes, for the reader and the writer. */
#pragma once

#include "flame/fields.h"
#include "flame/xml/element.h"

/* The attributes of the curves, in the order of CURVE_ALL to CURVE_BLUE. */
extern const char *const CURVE_NAMES[];
/* And those of the credits. */
extern const char *const CREDIT_NAMES[];

/* `is_jwildfires` chooses the fields that apply, and their names. */
void fields_read(Element *element, const Field *fields, void *record, bool is_jwildfires);

/* An optional field is left out if it is as in `defaults`, another record. */
void field_write(FILE *out, const Field *field, const void *record, const void *defaults,
                 bool is_jwildfires);
void fields_write(FILE *out, const Field *fields, const void *record, const void *defaults,
                  bool is_jwildfires);

/* An attribute, each number with the fewest digits that read back exactly. */
void write_numbers(FILE *out, const char *name, const double *numbers, int count);
/* An attribute, with all that XML reserves escaped. */
void write_text(FILE *out, const char *name, const char *text);
