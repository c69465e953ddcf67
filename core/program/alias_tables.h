/* The alias tables from which a point's next xform is picked. */
#pragma once

#include "kernel/program.h"
#include "program/moment.h"

bool flame_has_xaos(const Flame *flame);

/* Writes the row for a fresh point and, with `xaos`, one for each last xform. Fails for want of
 * memory. */
bool alias_table_build(const Moment *moment, uint32_t needs, AliasColumn *alias_table);
