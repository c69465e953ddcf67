/* Auto-exposure: the density factor that a histogram calls for. */
#pragma once

#include "render/render.h"

/* cuflame_render_meter, as far as the subject is to be metered. The factor is 0 if it is not. */
bool exposure_meter(Render *render, const Subject *subject, double *density_factor,
                    cuflame_error *error);

/* The same for a picture whose histogram is not there to be read, by way of a small
 * render of its own. The device must have no render open. */
bool exposure_foresee(Device *device, const Subject *subject, const Request *request,
                      double *density_factor, cuflame_error *error);

/* Takes a factor that was metered, unless that is 0. */
static inline void render_expose(Render *render, double density_factor)
{
    if (density_factor > 0)
        render->flame->density_factor = density_factor;
}
