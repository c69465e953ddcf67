/* The file that the user has named for a flame, which each further save replaces. */
#pragma once

#include "document.h"

typedef enum {
    TARGET_FREE,    /* no file is there, or the flame's home, as the window left it */
    TARGET_TAKEN,   /* by one flame, which the user may agree to lose */
    TARGET_REFUSED, /* by a pack, or by anything else */
} Target;

/* Unless it is free, `why` says what is there. */
Target home_check(const Document *document, FlameId id, const char *path, cuflame_error *why);

/* Writes a flame's XML, marks it as saved, and makes the file its home. */
bool home_save(Document *document, FlameId id, const char *path, const char *xml,
               cuflame_error *error);

/* NULL if it has none. */
const char *home_path(const Document *document, FlameId id);
