/* Where a brood goes, without the loss of what is there or of what was bred. */
#pragma once

#include "brood.h"
#include "cuflame.h"

/* Says before the work whether the path can take a brood of these parents. */
bool brood_file_check(const char *path, const FlameList *parents, cuflame_error *error);

/* For a run that ended early: saves beside the path, and says where. */
void brood_file_save_partial(const Brood *brood, const char *path);
