/* Which flames the small `switch` kernel serves. The host and that kernel both ask here. */
#pragma once

#include "kernel/program.h"

#ifdef __CUDACC__
#define COMPILE_TIME static constexpr __device__
#else
#define COMPILE_TIME static inline
#endif

enum { COMMON_NEEDS = NEEDS_FINAL | NEEDS_XAOS | NEEDS_MOTION };

COMPILE_TIME bool same_text(const char *a, const char *b)
{
    return *a == *b && (*a == '\0' || same_text(a + 1, b + 1));
}

/* Flat flames from Apophysis and Fractorium use `flatten` and others of the depth family. */
COMPILE_TIME bool is_common_family(const char *family)
{
    return same_text(family, "flam3") || same_text(family, "depth");
}
