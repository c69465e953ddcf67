/* Symmetry, made of xforms that turn or mirror the whole flame. */
#pragma once

#include "flame/flame.h"

enum { SYMMETRY_MAX_ORDER = 1000 };

/* Appends the xforms of flam3's <symmetry kind="N"/>: the turns of order |N|, and a mirror if N is
 * negative. Kinds 0 and 1 add nothing. |N| is at most SYMMETRY_MAX_ORDER. Fails only for want of
 * memory. */
bool flame_add_symmetry(Flame *flame, int kind);
