/* The points of a grid in space, each pushed off its place by a hash. By Andreas Maschke. */
#include "variations/shared/noise.h"
#include "variations/shared/space.h"

VARIATION(pointgrid3d_wf, PARAM(xmin, -3) PARAM(xmax, 3) PARAM(xcount, 10, WHOLE) PARAM(ymin, -3)
                          PARAM(ymax, 3) PARAM(ycount, 10, WHOLE) PARAM(zmin, -1) PARAM(zmax, 1)
                          PARAM(zcount, 10, WHOLE) PARAM(distortion, 2.3) PARAM(seed, 1234, WHOLE)
                          DERIVED(x_step, y_step, z_step) TRAIT(OF_JWILDFIRE))

PREPARE(pointgrid3d_wf)
{
    p->x_step = (p->xmax - p->xmin) / r_nonzero(p->xcount);
    p->y_step = (p->ymax - p->ymin) / r_nonzero(p->ycount);
    p->z_step = (p->zmax - p->zmin) / r_nonzero(p->zcount);
    p->distortion = r_max(p->distortion, 0);
    p->seed = r_fmod(p->seed, 1 << 16);
}

/* In [-1/2, 1/2], from the first number of Marsaglia's generator, which takes 16 bits of a seed. */
KERNEL_FUNCTION real pointgrid3d_wf_push(real factor, real index, real other_index)
{
    uint32_t seed = (hash_word(factor) * hash_word(index) + hash_word(other_index)) & 0xffffu;
    uint32_t negative = seed >> 15, word = ((36969 * seed - 2 * negative) << 16) + seed;
    return R(0.5) - r_abs((real)(int32_t)word) * R(1.0 / 2147483647);
}

APPLY(pointgrid3d_wf)
{
    real i = r_min(random_below(w, p.xcount), p.xcount - 1);
    real j = r_min(random_below(w, p.ycount), p.ycount - 1);
    real k = r_min(random_below(w, p.zcount), p.zcount - 1);
    vec3 place = xyz(p.xmin + i * p.x_step, p.ymin + j * p.y_step, p.zmin + k * p.z_step);
    vec3 push = xyz(pointgrid3d_wf_push(p.seed + 1563, i, k),
                    pointgrid3d_wf_push(p.seed + 6715, j, i),
                    pointgrid3d_wf_push(p.seed + 4761, k, j));
    return scaled(plus(place, scaled(push, p.distortion)), p.weight);
}
