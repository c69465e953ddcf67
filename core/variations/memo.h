/* Keeps the last few figures that took long to grow, since a table is asked for several times in a
 * render and again for each frame. */
#pragma once

#include "variations/resource.h"

typedef void (*Grower)(const void *settings, Table *table);

/* Adds to `table` what `grow` adds to an empty one. The settings must hold no pointer or padding.
 * Any thread may call it. */
void table_add_grown(Table *table, Grower grow, const void *settings, size_t size);
