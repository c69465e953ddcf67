/* The pilot: a short run of the aimed sampler on one core, which learns a view's Aim and what
 * aiming gains there. */
#pragma once

#include "aim/survey.h"

/* Completes an Aim that has its step traits. The `gain` is the plain samples that an aimed step is
 * worth, for the noise of a thumbnail. It is 0 if no dive has hit the view. */
bool pilot_fly(const Survey *survey, Aim *aim, double *gain, cuflame_error *error);
