/* Prepares the keys of a segment for blending, by flam3's rules. */
#pragma once

#include "flame/flame.h"

/* Gives 1, 2 or 4 neighbouring keys one structure. Each still shows its own picture, and what it
 * lacked is chosen to blend well with its neighbours. Fails only for want of memory. */
bool align_keys(Flame *const *keys, int count);

/* A variation that fades in or out keeps the parameters of the key that uses it. Both xforms have
 * one structure. */
void align_borrow_params(Xform *xform, const Xform *lender);

/* Whether the key asks for the blending of early flam3, which only padded with idle xforms. */
static inline bool blends_the_old_way(const Flame *key)
{
    return key->key.affine_blend == BLEND_OLD || key->key.affine_blend == BLEND_OLDER;
}
