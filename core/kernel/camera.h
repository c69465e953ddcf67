/* From a point and its colour to a bin and a tint. */
#pragma once

#include "kernel/program.h"
#include "kernel/random.h"
#include "kernel/vector.h"

/* Only reals, so that the host can write it in double and narrow it number by number. */
typedef struct ALIGNED(16) {
    real center_x, center_y; /* taken off first, so that a deep zoom keeps its digits */
    affine2 to_bins;
    real shade_scale, shade_dither, shade_last;
    real shade_first;        /* of this moment's palette among all shades */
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

/* Whether the point is in the grid, and if so in which bin. */
KERNEL_FUNCTION bool camera_bin(const Camera *camera, Grid grid, vec3 v, uint32_t *bin)
{
    vec3 at = affine_apply(camera->to_bins, xyz(v.x - camera->center_x, v.y - camera->center_y, 0));
    uint32_t column = r_to_index(at.x), row = r_to_index(at.y) - grid.top;
    *bin = row * grid.width + column;
    return (column < grid.width) & (row < grid.height);
}

/* Under NEEDS_FAINT, a visibility up to 1 is the chance of a hit, at one of the faint levels. Gives
 * the first tint, or -1. */
KERNEL_FUNCTION real draw_faint_level(real visibility, Random *random)
{
    real level = r_floor(random_unit(random) * FAINT_LEVELS / visibility);
    real drawn = level < FAINT_LEVELS ? level * SHADE_COUNT : -1;
    return (visibility > 0) & (visibility <= 1) ? drawn : visibility;
}

/* `first_tint` is the xform's. A blended palette is dithered between neighbouring shades. */
KERNEL_FUNCTION uint32_t camera_tint(const Camera *camera, real color, real first_tint,
                                     Random *random)
{
    real dither = camera->shade_dither * random_coarse(random) - camera->shade_dither;
    real shade = r_clamp(color * camera->shade_scale + dither, 0, camera->shade_last);
    return r_to_index(shade) + r_to_index(first_tint + camera->shade_first);
}
