/* From a path to its number. */
#pragma once

#include "edit/number.h"

/* The number has the whole path: the part as it was given, and the usual spelling of the rest. */
bool number_find(const Flame *flame, const char *path, Number *number, cuflame_error *error);

/* `path` is for messages. */
bool number_set(const Number *number, const char *path, double value, cuflame_error *error);
