/* Where a brood goes, without the loss of what is there or of what was bred. */
#pragma once

#include "brood.h"
#include "cuflame.h"

/* Says before the work whether the path can take a brood of these parents. */
bool brood_file_check(const char *path, const FlameList *parents, cuflame_error *error);

/* Flames at the path that cuflame did not write move aside, with a warning. */
bool brood_file_save(const Brood *brood, const char *path, cuflame_error *error);

/* For a run that ended early: saves beside the path, and says where. */
void brood_file_save_partial(const Brood *brood, const char *path);
