/* Release 1.0 read Apophysis' files with Fractorium's formulas and a blended palette, and its
 * states hold them so. Most of those flames come out the same either way. */
#pragma once

#include "flame/flame.h"

/* If `older` could be that reading of `newer`, gives it those of `newer`'s xforms that do what its
 * own do, and `newer`'s palette lookup, which is within half an entry of its own. Both must be
 * valid. */
bool migration_catch_up(Flame *older, const Flame *newer, cuflame_error *error);
