/* Paints squares that split into four at random, the smaller the brighter. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_quadtree, PARAM(zoom, 1) CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(width, 1000)
                       CAST_PARAM(levels, 30) PATTERN_ITEMS TRAIT(NEEDS_DOUBLE))

PREPARE(dc_quadtree)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->width = r_clamp(p->width, 100, 1000);
    p->levels = r_clamp(p->levels, 1, 50);
}

KERNEL_FUNCTION bool dc_quadtree_is_leaf(real square, real time)
{
    return r_sin(square + time) * r_sin(R(2.17) * square - time) * r_sin(R(5.7) * square + time) >
           R(0.4);
}

/* `width` is the picture's, in pixels, and no square is smaller than one. */
KERNEL_FUNCTION real dc_quadtree_light(const params_dc_quadtree *p, vec3 at)
{
    real light = 0, square = 1, pixel = 1 / p->width;
    for (int32_t level = 0; level < r_to_int(p->levels); level++) {
        if (r_min(r_min(at.x, 1 - at.x), r_min(at.y, 1 - at.y)) < R(0.3) * pixel)
            return light - 1;
        pixel *= 2;
        if (pixel > 1 || dc_quadtree_is_leaf(square, p->time))
            break;
        vec3 child = plane_point(hard_step(R(0.5), at.x), hard_step(R(0.5), at.y));
        square = 4 * square + 2 * child.y + child.x;
        at = minus(scaled(at, 2), child);
        light += R(0.13);
    }
    return light;
}

APPLY(dc_quadtree)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1),
         at = moved_by(scaled(place, 1 / p.zoom), R(0.5), R(0.5));
    return PATTERN_RESULT(p, w, place, grey(dc_quadtree_light(&p, at)));
}
