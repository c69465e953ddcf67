/* A solid's depth of field: each finished pixel is spread over a disc, the wider the further it is
 * out of focus. Here each pixel gathers from those that reach it. Alpha stays sharp, as in
 * JWildfire. */
#pragma once

#include "kernel/jwildfire_light.h"
#include "kernel/solid_surface.h"

/* The radius of a bin's disc, in pixels. */
KERNEL_FUNCTION float bin_defocus(Scene scene, int32_t x, int32_t y)
{
    const Bokeh *bokeh = &scene.solid->bokeh;
    float distance = defocus_from(vector_of(bokeh->focus), bokeh->area, bokeh->exponent,
                                  solid_bin_place(raster_bin(scene, x, y)));
    return r_clamp(bokeh->radius * distance, 0, 1e6f);
}

KERNEL_FUNCTION int32_t disc_reach(float radius)
{
    return (int32_t)(radius + 0.5f);
}

KERNEL_FUNCTION float disc_profile(const Bokeh *bokeh, float radius, float x, float y)
{
    float place = r_sqrt(x * x + y * y) / radius * BOKEH_STEPS;
    if (!(place < BOKEH_STEPS))
        return 0;
    int32_t index = (int32_t)place;
    return r_lerp(bokeh->profile[index], bokeh->profile[index + 1], place - (float)index);
}

/* Of the pixel at x, y from a disc's middle. A small disc is sampled several times in each. */
KERNEL_FUNCTION float disc_weight(const Bokeh *bokeh, float radius, int32_t x, int32_t y)
{
    if (disc_reach(radius) == 0)
        return 1;
    int32_t side = radius < 2 ? 5 : radius < 5 ? 3 : 1;
    float sum = 0;
    for (int32_t j = -side / 2; j <= side / 2; j++)
        for (int32_t i = -side / 2; i <= side / 2; i++)
            sum += disc_profile(bokeh, radius, (float)x + (float)i / (float)side,
                                (float)y + (float)j / (float)side);
    return sum;
}

/* By chance, a bright pixel gives its whole disc a good part of its own colour. */
KERNEL_FUNCTION float glint_gain(const Bokeh *bokeh, Rgba color, float radius, int32_t x, int32_t y)
{
    Random random = random_of_place(x, y);
    if (random_unit(&random) >= bokeh->glint_chance || luminance(color) < bokeh->glint_threshold)
        return 1;
    return bokeh->glint_gain * (1 + random_unit(&random)) / 5 * r_square(r_max(r_rint(radius), 2));
}

KERNEL_FUNCTION BokehSource bokeh_source(const Bokeh *bokeh, Rgba color, float radius, int32_t x,
                                         int32_t y)
{
    radius = r_min(r_abs(radius), (float)bokeh->reach);
    int32_t reach = disc_reach(radius);
    /* The middle, and four times a quarter that has one of its two half axes. */
    float total = disc_weight(bokeh, radius, 0, 0);
    for (int32_t dy = 0; dy <= reach; dy++)
        for (int32_t dx = 1; dx <= reach; dx++)
            total += 4 * disc_weight(bokeh, radius, dx, dy);
    float gain = glint_gain(bokeh, color, radius, x, y) / total;
    BokehSource source = {{gain * color.r, gain * color.g, gain * color.b, color.a}, radius};
    return source;
}

KERNEL_FUNCTION Area tile_pixels(const SolidBand *band, int32_t x, int32_t y)
{
    Area tile = {x * BOKEH_TILE, y * BOKEH_TILE, (x + 1) * BOKEH_TILE, (y + 1) * BOKEH_TILE};
    return area_within(tile, band->filtered);
}

KERNEL_FUNCTION Area tiles_over(Area pixels)
{
    Area tiles = {pixels.left / BOKEH_TILE, pixels.top / BOKEH_TILE,
                  (pixels.right - 1) / BOKEH_TILE + 1, (pixels.bottom - 1) / BOKEH_TILE + 1};
    return tiles;
}

KERNEL_FUNCTION float widest_in_tile(const SolidBand *band, int32_t tile_x, int32_t tile_y)
{
    Area area = tile_pixels(band, tile_x, tile_y);
    float widest = 0;
    for (int32_t y = area.top; y < area.bottom; y++)
        for (int32_t x = area.left; x < area.right; x++)
            widest = r_max(widest, band->sources[area_index(band->filtered, x, y)].radius);
    return widest;
}

KERNEL_FUNCTION Rgba gather_from(Scene scene, Area area, int32_t x, int32_t y, Rgba sum)
{
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            const BokehSource *source =
                &scene.band->sources[area_index(scene.band->filtered, column, row)];
            if (area_has(area_around(column, row, disc_reach(source->radius)), x, y))
                sum =
                    rgba_add(sum, source->color,
                             disc_weight(&scene.solid->bokeh, source->radius, x - column, y - row));
        }
    }
    return sum;
}

KERNEL_FUNCTION Rgba gather_bokeh(Scene scene, int32_t x, int32_t y)
{
    const SolidBand *band = scene.band;
    Area tiles =
        tiles_over(area_within(area_around(x, y, scene.solid->bokeh.reach), band->filtered));
    Rgba sum = {0, 0, 0, 0};
    for (int32_t tile_y = tiles.top; tile_y < tiles.bottom; tile_y++) {
        for (int32_t tile_x = tiles.left; tile_x < tiles.right; tile_x++) {
            int32_t reach = disc_reach(band->widest[area_index(band->tiles, tile_x, tile_y)]);
            Area near = area_within(area_around(x, y, reach), tile_pixels(band, tile_x, tile_y));
            sum = gather_from(scene, near, x, y, sum);
        }
    }
    sum.a = band->sources[area_index(band->filtered, x, y)].color.a;
    return sum;
}
