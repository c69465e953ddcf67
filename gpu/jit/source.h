/* Writes the glue between the kernel text and one flame's structure. It holds names from the
 * variation table and whole numbers, and nothing that a user wrote. */
#pragma once

#include "program/compile.h"

/* NULL for want of memory; else the caller frees it. */
char *jit_source(const Compiled *compiled, bool is_aimed);

/* How many of the program's numbers the kernel wants copied to its `fixed_constants`. */
uint32_t jit_fixed_constants(const Compiled *compiled);

/* How many uses the text spells out: xforms with the same list of uses may share their code. */
uint32_t jit_distinct_calls(const Compiled *compiled);
