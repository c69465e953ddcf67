/* The shape of JWildfire's depth of field. All but the round one are drawn by a variation. */
#pragma once

#include "flame/flame.h"

bool aperture_is_shaped(const Flame *flame);

/* Appends to the final xforms one that makes a point of the shape. Fails for want of memory. */
bool aperture_append(Flame *flame);
