/* A solid's stages of developing, each for one place in its area. A device only runs the loops. */
#pragma once

#include "kernel/jwildfire_filter.h"
#include "kernel/solid_bokeh.h"
#include "kernel/solid_shading.h"

KERNEL_FUNCTION void shade_place(Scene scene, int32_t x, int32_t y)
{
    const SolidBand *band = scene.band;
    int64_t index = area_index(band->shaded, x, y);
    Rgba light = band->light[index] = shade_bin(scene, x, y);
    if (has_stage(scene.params, DEVELOP_BOKEH)) {
        Rgba defocus = {light.a > 0 ? bin_defocus(scene, x, y) : 0, 0, 0, light.a};
        band->defocus[index] = defocus;
    }
}

/* The mean of the bins under a pixel. Without a filter, JWildfire takes the colour from those
 * alone that have a surface. */
KERNEL_FUNCTION Rgba filtered_bins(Scene scene, const Rgba *bins, int32_t x, int32_t y)
{
    const Area area = scene.band->shaded;
    int32_t side = (int32_t)scene.params->supersample, margin = (int32_t)scene.params->margin;
    Rgba sum = apply_stencil(&scene.params->jwildfire, STENCIL_FILTER,
                             bins + area_index(area, margin + x * side, margin + y * side),
                             area.right - area.left);
    float all = (float)(side * side), count = scene.solid->has_filter ? all : r_max(sum.a, 1);
    Rgba mean = {sum.r / count, sum.g / count, sum.b / count, sum.a / all};
    return mean;
}

/* The colour has no gamma curve. Only the coverage has. */
KERNEL_FUNCTION Rgba solid_tone(const DevelopParams *params, Rgba light, int32_t x, int32_t y)
{
    const Tone *tone = &params->tone;
    float alpha = r_powr(one_if_dark(light.a), 1 + tone->inverse_gamma);
    Rgba own = {nearest_level(tone, light.r), nearest_level(tone, light.g),
                nearest_level(tone, light.b), light.a > 0 ? alpha : 0};
    return finish_pixel(params, own, light.a != 0, x,
                        y - (int32_t)(params->grid.top / params->supersample));
}

KERNEL_FUNCTION void store_finished(Scene scene, int32_t x, int32_t y, Rgba color)
{
    store_pixel(&scene.params->tone, scene.band->pixels,
                (uint64_t)area_index(scene.band->finished, x, y), color);
}

KERNEL_FUNCTION void filter_place(Scene scene, int32_t x, int32_t y)
{
    const SolidBand *band = scene.band;
    Rgba color = solid_tone(scene.params, filtered_bins(scene, band->light, x, y), x, y);
    if (has_stage(scene.params, DEVELOP_BOKEH))
        band->sources[area_index(band->filtered, x, y)] = bokeh_source(
            &scene.solid->bokeh, color, filtered_bins(scene, band->defocus, x, y).r, x, y);
    else
        store_finished(scene, x, y, color);
}

/* solid_stage_area gives the places. */
KERNEL_FUNCTION void develop_solid_place(Scene scene, DevelopStage stage, int32_t x, int32_t y)
{
    const SolidBand *band = scene.band;
    switch (stage) {
    case DEVELOP_OCCLUDE:
        band->occlusion[area_index(band->occluded, x, y)] = occlusion_at(scene, x, y);
        break;
    case DEVELOP_BLUR_OCCLUSION:
        band->occlusion_across[area_index(band->occluded, x, y)] =
            blurred_occlusion(scene, band->occlusion, x, y, 1);
        break;
    case DEVELOP_TEST_SHADOWS:
        band->shadow_tests[area_index(band->tested, x, y)] = test_shadows(scene, x, y);
        break;
    case DEVELOP_SHADE:
        shade_place(scene, x, y);
        break;
    case DEVELOP_SOLID_FILTER:
        filter_place(scene, x, y);
        break;
    case DEVELOP_FIND_WIDEST:
        band->widest[area_index(band->tiles, x, y)] = widest_in_tile(band, x, y);
        break;
    default:
        store_finished(scene, x, y, gather_bokeh(scene, x, y));
    }
}
