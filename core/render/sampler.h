/* Chooses between the plain and the aimed sampler. */
#pragma once

#include "render/subject.h"

/* Unless that has been done. `compiled` is the subject's, for any strip of a histogram that is
 * `whole_height` bins high. */
bool sampler_settle(Subject *subject, const Device *device, const Compiled *compiled,
                    uint32_t whole_height, Patience patience, cuflame_error *error);
