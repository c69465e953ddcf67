/* Files that people take for flames or palettes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    FOREIGN_ARCHIVE,
    FOREIGN_PICTURE,
    FOREIGN_READABLE_PALETTE,
    FOREIGN_OTHER
} ForeignKind;

typedef struct {
    const char *name;   /* such as "a zip archive" */
    const char *advice; /* for someone who wants its flames */
    ForeignKind kind;
} Foreign;

/* By a signature at the start. NULL if there is none that it knows. */
const Foreign *foreign_by_signature(const char *bytes, size_t size);

/* By what a text without flames holds. NULL likewise. */
const Foreign *foreign_by_text(const char *text);
