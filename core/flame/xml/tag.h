/* Writes an element's start and end, with the leftovers that were kept for it. */
#pragma once

#include "flame/leftovers.h"

#include <stdio.h>

typedef struct {
    /* For the caller to give. */
    FILE *out;
    const char *name;
    int indent;
    const Leftovers *leftovers;
    bool is_jwildfires;
    /* The caller's own. A <finalxform> or a <layer> among the leftovers gives way to its like. */
    bool has_children, has_finals, has_layers;

    FILE *attributes; /* where the caller writes its own */
    char *text;
    size_t size;
} Tag;

/* The caller's attributes go between the first two, and its children between the last two. All
 * fail for want of memory. */
bool tag_begin(Tag *tag);
bool tag_end_attributes(Tag *tag);
bool tag_close(const Tag *tag);
