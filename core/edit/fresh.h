/* New xforms and layers that suit their flame. */
#pragma once

#include "flame/flame.h"

/* Each fails only for want of memory. `xform` then needs no release. */
bool fresh_xform(const Flame *flame, const Flame *layer, bool is_final, Xform *xform);
Flame *fresh_layer(const Flame *flame);
