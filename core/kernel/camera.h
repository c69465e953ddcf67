/* From a point and its colour to a bin and a colour code. */
#pragma once

#include "kernel/program.h"
#include "kernel/random.h"
#include "kernel/vector.h"

/* It holds only reals, so that the host can write it in double and narrow it number by number. */
typedef struct ALIGNED(16) {
    real center_x, center_y; /* taken off first, so that a deep zoom keeps its digits */
    affine2 to_bins;
    real entry_scale, entry_dither, entry_last;
    real entry_first;        /* of this moment's palette among all entries */
    vec3 right, down, ahead; /* the 3D camera's axes */
    real z_position, perspective;
    real blur;                         /* the depth of field's radius for each unit of depth */
    real blur_growth_x, blur_growth_y; /* and how it grows away from the axis */
    real padding[2];
} Camera;

/* The 3D camera of Apophysis 7X. */
KERNEL_FUNCTION vec3 camera_project(const Camera *camera, uint32_t needs, vec3 v, Random *random)
{
    v.z -= camera->z_position;
    vec3 seen = xyz(dot(camera->right, v), dot(camera->down, v), dot(camera->ahead, v));
    if (needs & NEEDS_DEPTH_BLUR) {
        real spread = camera->blur + camera->blur_growth_x * r_square(seen.x) +
                      camera->blur_growth_y * r_square(seen.y);
        real angle = TAU * random_unit(random);
        seen = plus(seen, polar(random_unit(random) * spread * seen.z, angle, 0));
    }
    return scaled(seen, 1 / r_nonzero(1 - camera->perspective * seen.z));
}

/* In bins of the whole picture. */
KERNEL_FUNCTION vec3 camera_place(const Camera *camera, vec3 v)
{
    return affine_apply(camera->to_bins, xyz(v.x - camera->center_x, v.y - camera->center_y, 0));
}

/* Whether that place is in the grid, and if so in which bin. */
KERNEL_FUNCTION bool grid_bin(BinGrid grid, vec3 at, uint32_t *bin)
{
    uint32_t column = r_to_index(at.x), row = r_to_index(at.y) - grid.top;
    *bin = row * grid.width + column;
    return (column < grid.width) & (row < grid.height);
}

KERNEL_FUNCTION bool camera_bin(const Camera *camera, BinGrid grid, vec3 v, uint32_t *bin)
{
    return grid_bin(grid, camera_place(camera, v), bin);
}

/* `first_code` is that of the hit's weight. A blended palette is dithered between its entries. */
KERNEL_FUNCTION uint32_t camera_color_code(const Camera *camera, real color, real first_code,
                                           Random *random)
{
    real dither = camera->entry_dither * random_coarse(random) - camera->entry_dither;
    real entry = r_clamp(color * camera->entry_scale + dither, 0, camera->entry_last);
    return r_to_index(entry) + r_to_index(first_code + camera->entry_first);
}
