#include "render/warm_up.h"

/* flam3's own figure when it clips early. */
enum { EARLY_CLIP_STEPS = 100 };

uint32_t warm_up_steps(const Flame *flame)
{
    bool longer = flame->tone.early_clip && flame->warm_up < EARLY_CLIP_STEPS;
    return longer ? EARLY_CLIP_STEPS : (uint32_t)flame->warm_up;
}
