/* Sets up the SolidParams. */
#pragma once

#include "flame/solid.h"
#include "kernel/develop.h"
#include "kernel/solid_params.h"

/* The bins that shading a bin may read on each side of it, and likewise the depth of field. */
int solid_shading_reach(const Flame *flame);
int solid_bokeh_reach(const Flame *flame);

/* All but the shadow maps, which are the program's. It follows jwildfire_params_build, and fails
 * for want of memory. */
bool solid_params_build(DevelopParams *params, const Flame *flame);
