/* New xforms and layers that suit their flame. */
#pragma once

#include "flame/flame.h"

/* Both fail only for want of memory. */
bool add_fresh_xform(const Flame *flame, Flame *layer, bool is_final);
Flame *fresh_layer(const Flame *flame);
