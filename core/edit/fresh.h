/* New flames, and new xforms and layers that suit theirs. */
#pragma once

#include "flame/flame.h"

/* All fail only for want of memory. A fresh flame has just the settings of a finished picture. */
Flame *fresh_flame(void);
bool add_fresh_xform(const Flame *flame, Flame *layer, bool is_final);
Flame *fresh_layer(const Flame *flame);
