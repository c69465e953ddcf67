/* The example flames that come with the programs. */
#pragma once

#include "string_list.h"

/* Their paths, sorted. If there are none it lists their folder, which fails when it is read. */
Strings examples_list(void);
