/* Files that the build puts into the library: the compiled kernels, and the text for the JIT. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *bytes; /* followed by a zero */
    const char *end;
} EmbeddedFile;

/* Fat binaries, named like their targets in CMakeLists.txt. */
extern const EmbeddedFile embedded_modules[];
extern const size_t embedded_modules_count;

/* Headers, named as they are included. */
extern const EmbeddedFile embedded_headers[];
extern const size_t embedded_headers_count;
