/* The attributes that are plain fields of the genome, for the reader and the writer. */
#pragma once

#include "flame/xml/element.h"

typedef enum {
    FIELD_REAL,  /* `count` doubles */
    FIELD_WHOLE, /* `count` ints */
    FIELD_WORD,  /* an enum, in the order of `words` */
    FIELD_FLAG   /* a bool, false for the first of `words` */
} FieldType;

typedef struct {
    const char *name; /* NULL ends a list */
    size_t offset;
    FieldType type;
    int count;
    const char *const *words;
    const char *old_name;
    bool is_optional; /* written only where it is not the default */
} Field;

/* Offsets are into a Flame, an Xform and a Motion. */
extern const Field FLAME_FIELDS[], XFORM_FIELDS[], MOTION_FIELDS[];

/* The attributes of the curves, in the order of CURVE_ALL to CURVE_BLUE. */
extern const char *const CURVE_NAMES[];
/* And those of the credits. */
extern const char *const CREDIT_NAMES[];

void fields_read(Element *element, const Field *fields, void *record);
void fields_write(FILE *out, const Field *fields, const void *record, const void *defaults);

/* An attribute, each number with the fewest digits that read back exactly. */
void write_numbers(FILE *out, const char *name, const double *numbers, int count);
