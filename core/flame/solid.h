/* JWildfire's solid flames, which show the lit surface of their nearest points. */
#pragma once

#include "flame/flame.h"

static inline bool flame_is_solid(const Flame *flame)
{
    return flame->is_jwildfires && flame->renders_solid;
}

/* Its lights and materials, with the standard ones spelt out. */
Lighting solid_lighting(const Flame *flame);

/* One for each light that casts shadows; none unless the flame is a solid that has them. */
int solid_shadow_map_count(const Flame *flame);
int solid_shadow_map_side(const Flame *flame);
