/* Fades between xforms that no numbers lead from one to the other.
 *
 * A pre or post variation replaces the point, so fading its weight would collapse the picture,
 * and there is no formula halfway between two programs'. Where keys differ in these, each form
 * gets a place of its own, and the weight passes from one place to the other. */
#pragma once

#include "flame/flame.h"

/* The keys have as many xforms each. Fails only for want of memory. */
bool crossfade_unlike_xforms(Flame *const *keys, int count);

/* Whether a pre or post variation of the xform replaces the point. */
bool xform_has_chain(const Xform *xform);
