/* JWildfire fits each shadow map around a render's first samples. Ours come from a seeded trial,
 * so that strips and the parts of a merge agree on them. */
#pragma once

#include "program/shadow_frames.h"

bool shadow_frames_fit(ShadowFrames *frames, const Flame *flame, cuflame_error *error);
