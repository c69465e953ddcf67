/* The kernels of flam3's density estimation. */
#pragma once

#include "cuflame.h"
#include "kernel/develop.h"

/* In bins: the widest kernel's reach, and beyond it the bins that decide on a kernel. */
int estimator_margin(const cuflame_sampling *sampling);

/* Gives `params` its kernels, if the sampling asks for any. Fails for want of memory. */
bool estimator_build(DevelopParams *params, const cuflame_sampling *sampling);
