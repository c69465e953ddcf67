/* Whether a view is so close that aiming might pay. */
#pragma once

#include "aim/survey.h"

/* It is close with under `close_share` of the plain samples in it. */
bool glance_at_view(const Survey *survey, double close_share, bool *is_close, cuflame_error *error);
