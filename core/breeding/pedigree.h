/* What a child says of its parents' makers. */
#pragma once

#include "flame/flame.h"

/* The child is not their work, so it has no nick or url. Its notes name them, a line each, with
 * those that its parents name in turn. `father` may be NULL. Fails only for want of memory. */
bool pedigree_write(Flame *child, const Flame *mother, const Flame *father);
