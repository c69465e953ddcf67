/* NVRTC, loaded only when something has to be compiled. */
#pragma once

#include "cuflame.h"
#include "jit/cache.h"

bool jit_has_compiler(void);

/* Machine code for an architecture such as 90. For one that NVRTC does not know, PTX for the newest
 * before it, which the driver compiles. No bytes on failure. */
Blob jit_compile(const char *source, int architecture, cuflame_error *error);

/* A text that changes whenever jit_compile's result may. NULL for want of memory; else the caller
 * frees it. */
char *jit_key(const char *source, int architecture);
