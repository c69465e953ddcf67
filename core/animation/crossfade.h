/* Fades between xforms that no numbers lead from one to the other.
 *
 * A pre or post variation replaces the point, so fading its weight would collapse the picture,
 * and there is no formula halfway between two programs'. Where keys differ in these, each form
 * gets a place of its own, and the weight passes from one place to the other. */
#pragma once

#include "animation/mix.h"
#include "flame/flame.h"

/* The keys have as many xforms each. Fails only for want of memory. */
bool crossfade_unlike_xforms(Flame *const *keys, int count);

/* There is only one place for a final xform. So of two with unlike chains, the first fades out by
 * halfway, and then the second fades in. Replaces the keys' final xforms by those that are to be
 * blended, and returns the factor on the chance that the blend is applied. */
double crossfade_finals(const Xform **finals, const Mix *mix);

/* Whether a pre or post variation of the xform replaces the point. */
bool xform_has_chain(const Xform *xform);
