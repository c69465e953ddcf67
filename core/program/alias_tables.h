/* The alias tables from which a point's next xform is picked. */
#pragma once

#include "flame/flame.h"
#include "kernel/program.h"

bool flame_has_xaos(const Flame *flame);

/* Writes the row for a fresh point and, with `xaos`, one for each last xform. Fails for want of
 * memory. */
bool alias_table_build(const Flame *flame, bool xaos, AliasColumn *alias_table);
