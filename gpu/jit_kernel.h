/* The `jit` dispatch mode: a kernel compiled for one flame's structure. */
#pragma once

#include "gpu.h"
#include "program/compile.h"

/* The kernel that was used last, which the next frame of an animation wants again. */
typedef struct {
    char *source;
    CUmodule module;
} Jit;

/* Whether the flame is small enough for `auto` to compile it. */
bool jit_is_quick(const Compiled *compiled);

/* From memory, from the cache on disk, or from the compiler. The last two overlap with the start
 * of the context, which this call enters. */
bool jit_kernel(Jit *jit, Gpu *gpu, const Compiled *compiled, bool is_aimed, CUfunction *kernel,
                cuflame_error *error);
void jit_release(Jit *jit, Gpu *gpu);

/* Sees to it that the cache on disk has the kernel. Any thread may call it, and jit_kernel waits
 * for one that is at the same kernel. */
void jit_foresee(const GpuTraits *card, const Compiled *compiled);
