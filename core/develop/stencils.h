/* The taps of JWildfire's filters and of its post blur. */
#pragma once

#include "flame/flame.h"
#include "kernel/jwildfire_params.h"

/* At a distance from the centre, in radii. */
double jwildfire_kernel_value(JwildfireKernel kernel, double distance);

/* The bins by which the filters reach beyond a pixel's own, on any side. At least the border. */
int stencils_reach(const Flame *flame);

/* Gives `params` its stencils and their weights. Fails for want of memory. */
bool stencils_build(JwildfireParams *params, const Flame *flame);

/* Leaves out what takes long. */
void stencils_make_draft(JwildfireParams *params);
