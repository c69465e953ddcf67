/* What an unknown path was meant to be. */
#pragma once

#include "edit/number.h"

/* Fails with a message that quotes the path, and suggests the nearest. */
bool fail_for_unknown(const Query *query);

/* The same for a path that should have named a part, and may name a number. */
bool fail_for_part(const Query *query);
