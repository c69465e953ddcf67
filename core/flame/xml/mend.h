/* Rewrites tags and text that are nearly XML as XML. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

typedef struct {
    const char *end; /* just after the tag in the original */
    bool is_empty;   /* it ends in "/>" */
    bool has_stray_text;
    bool has_too_many; /* attributes, so the rest of it is left out */
} MendedTag;

/* The name that begins at `at`, of length 0 if none does. */
Span mend_tag_name(const char *at);
/* In lower case. */
void mend_write_tag_name(FILE *out, Span name);

/* Escapes whatever is not already a reference that XML knows. */
void mend_write_text(FILE *out, Span text);

/* `start` is at the '<'. Values get their quotes. In attribute names '#' becomes '.', and
 * whatever else XML forbids becomes '_'. Line breaks stay. */
MendedTag mend_start_tag(FILE *out, const char *start, int most_attributes);

/* What stands for this character in an attribute's name. */
char mend_name_character(char c);
/* Does so to each of a name's. */
void mend_name(char *name);
