#include "flame/solid.h"

enum { LEAST_SHADOW_MAP_SIDE = 64 };

Lighting solid_lighting(const Flame *flame)
{
    Lighting lighting = flame->lighting;
    if (lighting.light_count == STANDARD_ONES) {
        lighting.light_count = 2;
        lighting.lights[0] = (DistantLight){55, -22, 0.8, 1, 1, 1, true, 0.8};
        lighting.lights[1] = (DistantLight){64, 55, 0.6, 1, 1, 1, false, 0.7};
    }
    if (lighting.material_count == STANDARD_ONES) {
        lighting.material_count = 1;
        lighting.materials[0] = (Material){0.7, 0.5, 0.6, 24, 1, 1, 1, 0.5, RESPONSE_PLAIN};
    }
    return lighting;
}

int solid_shadow_map_count(const Flame *flame)
{
    if (!flame_is_solid(flame) || flame->shadows == SHADOWS_OFF)
        return 0;
    Lighting lighting = solid_lighting(flame);
    int count = 0;
    for (int i = 0; i < lighting.light_count; i++)
        count += lighting.lights[i].casts_shadows;
    return count;
}

int solid_shadow_map_side(const Flame *flame)
{
    return flame->shadow_map_side > LEAST_SHADOW_MAP_SIDE ? flame->shadow_map_side
                                                          : LEAST_SHADOW_MAP_SIDE;
}
