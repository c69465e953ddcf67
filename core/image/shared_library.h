/* Loads a format's library when it is first needed, so that the program starts sooner, and starts
 * on machines that lack it.
 *
 * A format lists the functions that it calls in a macro, EACH(X), and makes a struct of pointers
 * with EACH(LIBRARY_POINTER) and the names that fill it with EACH(LIBRARY_NAME). */
#pragma once

#include "cuflame.h"

#define LIBRARY_POINTER(function) __typeof__(function) *function;
#define LIBRARY_NAME(function) #function,

/* `names` ends with NULL. The library stays loaded for the life of the process. */
bool shared_library_load(const char *file, const char *const *names, void *pointers,
                         const char *format_name, cuflame_error *error);
