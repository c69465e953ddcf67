/* Functions of libraries that are loaded at run time. */
#pragma once

#include <dlfcn.h>
#include <stdbool.h>

#define SYMBOL_TEXT(name) #name

/* Fills in the member of `table` that has the function's name, and says whether it was found. The
 * name may be a macro for a versioned one. */
#define LOAD_FUNCTION(library, table, name) \
    (((table)->name = (__typeof__(name) *)dlsym(library, SYMBOL_TEXT(name))) != NULL)

/* For a struct of such functions. */
#define FUNCTION_POINTER(name) __typeof__(name) *name;
