/* JWildfire's own motion blur, which a still has too: the flame at its frame, and a trail of
 * moments around it that grow darker toward the past. */
#pragma once

#include "animation/motion_blur.h"

static inline bool has_trail(const Flame *flame)
{
    return flame->is_jwildfires && flame->motion_blur_length > 0;
}

/* Adds the moments to a blur that has none. Fails for want of memory. */
bool trail_add_moments(MotionBlur *blur, const Flame *flame);
