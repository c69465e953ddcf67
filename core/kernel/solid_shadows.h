/* How much of each light reaches a solid's bin. */
#pragma once

#include "kernel/solid_surface.h"

enum { TEST_ON_MAP = 1, TEST_LIT = 2, TEST_BITS = 2 };
STATIC_ASSERT(MAX_LIGHTS *TEST_BITS <= 16, "a bin's tests have 16 bits");

KERNEL_FUNCTION uint16_t test_shadows(Scene scene, int32_t x, int32_t y)
{
    if (!has_point(scene, x, y))
        return 0;
    const ShadowMaps *maps = &scene.solid->shadows;
    const uint32_t *cells =
        (const uint32_t *)(scene.band->bins + grid_bin_count(scene.params->grid));
    vec3 seen = solid_bin_place(raster_bin(scene, x, y));
    uint32_t tests = 0;
    for (uint32_t map = 0; map < maps->count; map++) {
        ShadowPlace place = shadow_place(maps, map, seen.x, seen.y, seen.z);
        if (!place.is_on_map)
            continue;
        bool is_lit = depth_key(place.depth + scene.solid->shadow_bias) >= cells[place.cell];
        tests |= (uint32_t)(is_lit ? TEST_ON_MAP | TEST_LIT : TEST_ON_MAP) << map * TEST_BITS;
    }
    return (uint16_t)tests;
}

KERNEL_FUNCTION uint32_t shadow_test(Scene scene, int32_t map, int32_t x, int32_t y)
{
    const Area area = scene.band->tested;
    uint32_t tests = area_has(area, x, y) ? scene.band->shadow_tests[area_index(area, x, y)] : 0;
    return tests >> map * TEST_BITS & (TEST_ON_MAP | TEST_LIT);
}

/* A Gaussian mean over at most 16 by 16 bins. JWildfire starts its sum at 1, which lightens the
 * shadows of a small picture. */
KERNEL_FUNCTION float smooth_visibility(Scene scene, int32_t map, int32_t x, int32_t y)
{
    const int32_t reach = scene.solid->shadow_reach, stride = reach / 8 + 1;
    const float falloff = -4.5f / (float)(reach * reach), peak = 0.79788456f;
    float lit = 1, all = 0;
    for (int32_t dy = -reach; dy <= reach; dy += stride) {
        for (int32_t dx = -reach; dx <= reach; dx += stride) {
            uint32_t test = shadow_test(scene, map, x + dx, y + dy);
            float weight = test ? peak * r_exp(falloff * (float)(dx * dx + dy * dy)) : 0;
            all += weight;
            lit += test & TEST_LIT ? weight : 0;
        }
    }
    return all > 0 ? lit / all : 1;
}

KERNEL_FUNCTION float visibility_of(Scene scene, const SolidLight *light, int32_t x, int32_t y)
{
    if (light->map < 0)
        return 1;
    float visibility = scene.solid->shadow_reach > 0
                           ? smooth_visibility(scene, light->map, x, y)
                           : (float)(shadow_test(scene, light->map, x, y) != TEST_ON_MAP);
    return r_min(visibility + light->in_shade, 1);
}
