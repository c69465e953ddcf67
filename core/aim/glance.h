/* Whether a view is so close that aiming might pay. */
#pragma once

#include "aim/survey.h"

bool glance_at_view(const Survey *survey, bool *is_close, cuflame_error *error);
