/* Which kernel iterates a flame. The choice follows from the workload and the model of card alone,
 * since it decides the pixels. */
#pragma once

#include "device/device.h"
#include "jit_kernel.h"

/* Finds the kernel, says of which mode it is, and enters the context. */
bool dispatch_kernel(Jit *jit, Gpu *gpu, const Workload *workload, CUfunction *kernel,
                     cuflame_dispatch *dispatch, cuflame_error *error);

/* Compiles into the cache what that call would compile. It needs no context. */
void dispatch_foresee(const GpuTraits *card, const Workload *workload);

/* As in Device. */
double dispatch_least_kernel_samples(const GpuTraits *card);
