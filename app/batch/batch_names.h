/* Gives a batch's assignments the paths of their pictures and states. */
#pragma once

#include "batch.h"

/* Returns the contact sheet's path, or NULL if none is wanted. Release it with free(). */
char *batch_name_outputs(Batch *batch);
