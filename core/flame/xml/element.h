/* An element's attributes, taken one by one, so that those left over can be named. */
#pragma once

#include "flame/xml/report.h"

#include <libxml/tree.h>

typedef struct {
    const char *name;
    const char *value;
    bool is_taken;
    bool is_kept; /* among the leftovers, though it is taken: see keeping.h */
} Attribute;

typedef struct {
    Report *report;
    xmlNode *node;
    int line;
    Attribute *attributes; /* in the file's order */
    Attribute **by_name;
    int count, named; /* the second is of those in `by_name` */
} Element;

/* `first_line` is the line of the document in its file. For want of memory it has no attributes. */
Element element_open(xmlNode *node, int first_line, Report *report);
void element_close(Element *element);

bool node_is(const xmlNode *node, const char *tag);
/* The text of an attribute without opening its element, or NULL. */
const char *node_attribute(const xmlNode *node, const char *name);

/* Names match in any letter case. All three give NULL if there is no such attribute. */
Attribute *element_find(const Element *element, const char *name);
Attribute *element_find_starting(const Element *element, const char *prefix);
Attribute *element_take(Element *element, const char *name);

/* One whole word, in the thread's locale. Programs on Windows write numbers with the user's decimal
 * comma, which sets `has_comma`. */
bool number_from_word(const char *word, size_t length, double *number, bool *has_comma);

/* Takes the attribute, stores up to `capacity` of its numbers and returns how many it has. For
 * anything but finite numbers it reports an error and returns 0. */
int element_list(Element *element, Attribute *attribute, double *numbers, int capacity);

/* These take an attribute and return true. If it is absent, empty or wrong they leave the
 * numbers alone and return false. A whole number beyond an int becomes the nearest int. */
bool element_numbers(Element *element, const char *name, double *numbers, int count);
bool element_number(Element *element, const char *name, double *number);
bool attribute_number(Element *element, Attribute *attribute, double *number);
bool element_whole(Element *element, const char *name, int *number);

/* The place of the value among `words`, which end in NULL; -1 if it is absent or, with a
 * warning, none of them. */
int element_word(Element *element, const char *name, const char *const *words);

/* Whether the value begins with a number, and has one that is not zero. */
bool attribute_has_effect(const Attribute *attribute);
