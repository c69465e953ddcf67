/* All sources of numbers, asked as one. */
#pragma once

#include "edit/number.h"

Finding sources_find(const Query *query, Number *number);

/* The part's own numbers, without those of the parts within it. */
bool sources_list(const Part *part, Visitor visitor);
