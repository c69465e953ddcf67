/* Finds variations by a part of their names, or by their family. */
#pragma once

#include "string_list.h"

/* The likeliest first: the name itself, names that begin so, names that hold it, the family, and
 * else the nearest name. flam3's come before their equals. "pre_" or "post_" may lead the text, and
 * then leads each name. */
Strings variations_matching(const char *text);

/* Of a name that was found, such as "julia". */
const char *variation_family(const char *name);
/* "pre_", "post_" or "". */
const char *variation_stage(const char *text);
