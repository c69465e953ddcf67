/* The surface that a solid's bins make: its normals, and how much its neighbourhood hides it. */
#pragma once

#include "kernel/develop.h"
#include "kernel/solid_bin.h"
#include "kernel/solid_params.h"

/* All that a solid's stages see. */
typedef struct {
    const DevelopParams *params;
    const SolidParams *solid;
    const SolidBand *band;
} Scene;

/* The bin must be in the raster. */
KERNEL_FUNCTION const Bin *raster_bin(Scene scene, int32_t x, int32_t y)
{
    BinGrid grid = scene.params->grid;
    return scene.band->bins + (uint64_t)((uint32_t)y - grid.top) * grid.width + (uint32_t)x;
}

KERNEL_FUNCTION bool has_point(Scene scene, int32_t x, int32_t y)
{
    return area_has(scene.solid->raster, x, y) && solid_bin_key(raster_bin(scene, x, y)) != 0;
}

KERNEL_FUNCTION vec3 vector_of(const float *numbers)
{
    return xyz(numbers[0], numbers[1], numbers[2]);
}

/* The eight neighbours in turn, from the one below by way of the one on the right. */
KERNEL_TABLE int32_t RING[8][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                   {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

/* The triangles that a bin makes with two neighbours: wide ones first, and narrow ones where some
 * of those are missing. */
KERNEL_TABLE uint8_t TRIANGLES[16][2] = {{0, 2}, {2, 4}, {4, 6}, {6, 0}, {7, 1}, {1, 3},
                                         {3, 5}, {5, 7}, {0, 1}, {1, 2}, {2, 3}, {3, 4},
                                         {4, 5}, {5, 6}, {6, 7}, {7, 0}};
enum { TRIANGLES_WANTED = 8 };

/* In the flame's space, and away from the eye. Fails for a bin that is empty or has no triangle. */
KERNEL_FUNCTION bool surface_normal(Scene scene, int32_t x, int32_t y, vec3 *normal)
{
    if (!has_point(scene, x, y))
        return false;
    vec3 own = solid_bin_place(raster_bin(scene, x, y)), edges[8], sum = xyz(0, 0, 0);
    uint32_t present = 0, found = 0;
    for (uint32_t i = 0; i < 8; i++) {
        int32_t column = x + RING[i][0], row = y + RING[i][1];
        bool is_there = has_point(scene, column, row);
        vec3 other = is_there ? solid_bin_place(raster_bin(scene, column, row)) : own;
        edges[i] = scaled(minus(other, own), scene.solid->bins_per_unit);
        present |= (uint32_t)is_there << i;
    }
    for (uint32_t i = 0; i < 16 && found < TRIANGLES_WANTED; i++) {
        vec3 a = edges[TRIANGLES[i][0]], b = edges[TRIANGLES[i][1]];
        sum = plus(sum, xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x));
        found += present >> TRIANGLES[i][0] & present >> TRIANGLES[i][1] & 1;
    }
    float length = r_sqrt(dot(sum, sum));
    if (!(length > 1e-12f && length < 1e30f))
        return false;
    const SolidParams *solid = scene.solid;
    *normal = plus(plus(scaled(vector_of(solid->axes[0]), sum.x / length),
                        scaled(vector_of(solid->axes[1]), sum.y / length)),
                   scaled(vector_of(solid->axes[2]), sum.z / length));
    return true;
}

/* Random numbers that belong to a place in the picture, whatever the margin. */
KERNEL_FUNCTION Random random_of_place(int32_t x, int32_t y)
{
    return random_stream((uint32_t)y, (uint32_t)x);
}

KERNEL_FUNCTION float jitter(Random *random, float width)
{
    return (random_unit(random) - 0.5f) * width;
}

/* The sine of the surface's slope. JWildfire takes it along the line from the raster's corner to
 * the sample, and not along the ray. */
KERNEL_FUNCTION float surface_slope(vec3 normal, float x, float y)
{
    float along = (normal.x * x + normal.y * y) / r_sqrt(r_max(x * x + y * y, 1e-12f));
    return -normal.z * r_abs(along) / r_sqrt(r_max(1 - along * along, 1e-12f));
}

/* Each sample that rises above the horizon so far adds to it. `from` is the bin's place in the
 * raster, and its depth. */
KERNEL_FUNCTION float occlusion_along(Scene scene, vec3 from, vec3 normal, vec3 ray, Random *random)
{
    const Occlusion *occlusion = &scene.solid->occlusion;
    const Area raster = scene.solid->raster;
    float stride = occlusion->radius / (float)occlusion->steps, horizon = 0, sum = 0;
    for (int32_t step = 1; step <= occlusion->steps; step++) {
        float distance = (float)step * stride + jitter(random, stride / 10);
        float x = from.x + distance * ray.x + jitter(random, stride / 10);
        float y = from.y + distance * ray.y + jitter(random, stride / 10);
        uint32_t key = solid_bin_key(raster_bin(
            scene, within_span(raster.left + (int32_t)(x + 0.5f), raster.left, raster.right - 1),
            within_span(raster.top + (int32_t)(y + 0.5f), raster.top, raster.bottom - 1)));
        if (key == 0)
            continue;
        float rise =
            r_clamp((depth_of_key(key) - from.z) * scene.solid->bins_per_unit, -1e15f, 1e15f);
        float height = (rise + 0.001f * distance) / r_sqrt(rise * rise + distance * distance) -
                       surface_slope(normal, x, y);
        if (height > horizon) {
            horizon = height;
            sum += height * r_exp(-occlusion->falloff * r_square(distance / occlusion->radius));
        }
    }
    return sum / 2;
}

/* JWildfire finds none on a plane of constant z, where its slope comes out as 0 / 0. Our normals
 * have been through the camera's rounding. */
KERNEL_FUNCTION float occlusion_at(Scene scene, int32_t x, int32_t y)
{
    vec3 normal;
    if (!surface_normal(scene, x, y, &normal) || norm2(normal) < 1e-6f)
        return 0;
    int32_t column = x - scene.solid->raster.left, row = y - scene.solid->raster.top;
    vec3 from = xyz((float)column, (float)row, solid_bin_place(raster_bin(scene, x, y)).z);
    Random random = random_of_place(column, row);
    float turn = TAU / (float)scene.solid->occlusion.rays, first = jitter(&random, turn / 4);
    float sum = 0;
    for (int32_t i = 0; i < scene.solid->occlusion.rays; i++)
        sum += occlusion_along(scene, from, normal, polar(1, first + (float)i * turn, 0), &random);
    return sum;
}

/* One of the blur's two passes: across if `dx` is 1, and else down. */
KERNEL_FUNCTION float blurred_occlusion(Scene scene, const float *values, int32_t x, int32_t y,
                                        int32_t dx)
{
    const Occlusion *occlusion = &scene.solid->occlusion;
    const Area area = scene.band->occluded;
    float sum = 0;
    for (int32_t i = -occlusion->blur_reach; i <= occlusion->blur_reach; i++) {
        int32_t column = x + i * dx, row = y + i * (1 - dx);
        float value = area_has(area, column, row) ? values[area_index(area, column, row)] : 0;
        if (value > 0)
            sum += value * r_exp(occlusion->blur_falloff * r_square((float)i));
    }
    return occlusion->blur_peak * sum;
}
