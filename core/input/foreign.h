/* What a file is, by its content: pictures, and files that people take for flames or palettes. */
#pragma once

#include "cuflame.h"

#include <stdio.h>

typedef enum {
    FOREIGN_ARCHIVE,
    FOREIGN_PICTURE, /* or a video */
    FOREIGN_READABLE_PALETTE,
    FOREIGN_OTHER
} ForeignKind;

typedef struct {
    const char *name;   /* such as "a zip archive" */
    const char *advice; /* for someone who wants its flames */
    ForeignKind kind;
    cuflame_file_format written_as; /* UNKNOWN unless we write such pictures too */
} Foreign;

/* By a signature at the start. NULL if there is none that it knows. */
const Foreign *foreign_by_signature(const char *bytes, size_t size);
/* The same for a file that is at its start, of which it reads a few bytes. */
const Foreign *foreign_of_file(FILE *file);

/* By what a text without flames holds. NULL likewise. */
const Foreign *foreign_by_text(const char *text);
