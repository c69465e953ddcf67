/* Crops the plane to a triangle, and colours it from one corner to the side opposite. The triangle
 * comes from the xform's own coefficients, which Fractorium shuffles. By Xyrus02. */
#include "variations/shared/direct_color.h"

VARIATION(dc_triangle, PARAM(scatter_area, 0) PARAM(zero_edges, 0, WHOLE)
                       DERIVED(xx, xy, yx, yy, ox, oy, per_area, inner_scatter, outer_scatter,
                               moves_inner, outer_size) TRAIT(COLORS) TRAIT(2D))

PREPARE(dc_triangle)
{
    /* JWildfire scatters the points inside, and not those that it has cropped. */
    bool in_jwildfire = FOLLOWS(*p, JWILDFIRE);
    p->moves_inner = in_jwildfire ? R(1) : R(0);
    p->inner_scatter = r_clamp(p->scatter_area, -1, 1);
    p->outer_scatter = in_jwildfire ? 0 : p->inner_scatter;
    p->outer_size = p->zero_edges > 0 ? R(0) : R(1);
    affine2 own = OWN_COEFFICIENTS(*p, affine);
    p->xx = own.xx;
    p->xy = own.xy;
    p->yx = -own.yx;
    p->yy = -own.yy;
    p->ox = own.ox;
    p->oy = own.oy;
    p->per_area = 1 / (p->xx * p->yy - p->xy * p->yx);
}

/* Onto the side x + y = 1, keeping the larger coordinate. */
KERNEL_FUNCTION vec3 dc_triangle_onto_far_side(vec3 at)
{
    real x = at.x > at.y ? r_min(at.x, 1) : 1 - r_min(at.y, 1);
    return xyz(x, 1 - x, 0);
}

/* From outside the unit triangle to its outline, and then inward at random. */
KERNEL_FUNCTION vec3 dc_triangle_scattered(vec3 at, real scatter, Walker *w)
{
    bool beyond = at.x + at.y > 1;
    vec3 far = dc_triangle_onto_far_side(at);
    real inward = beyond ? -scatter : scatter;
    real x = (beyond ? far.x : r_clamp(at.x, 0, 1)) + inward * random01(w);
    real y = (beyond ? far.y : r_clamp(at.y, 0, 1)) + inward * random01(w);
    vec3 to = xyz(r_clamp(x, -1, 1), r_clamp(y, -1, 1), 0);
    far = dc_triangle_onto_far_side(to);
    beyond = to.x + to.y > 1 && scatter > 0;
    return xyz(beyond ? far.x : to.x, beyond ? far.y : to.y, 0);
}

APPLY(dc_triangle)
{
    real x = v.x - p.ox, y = v.y - p.oy;
    vec3 at = scaled(xyz(x * p.yy - y * p.yx, y * p.xx - x * p.xy, 0), p.per_area);
    bool outside = (at.x < 0) | (at.y < 0) | (at.x + at.y > 1);
    real outer = outside ? 1 : 0, inner = 1 - outer;
    vec3 edge = dc_triangle_scattered(at, outer * p.outer_scatter + inner * p.inner_scatter, w);
    edge = scaled(edge, outer * p.outer_size + inner);
    bool moves = outer + p.moves_inner > 0;
    at = xyz(moves ? edge.x : at.x, moves ? edge.y : at.y, v.z);
    w->color = repeating_color(at.x + at.y);
    affine2 triangle = {p.xx, p.xy, p.yx, p.yy, p.ox, p.oy};
    return scaled(affine_apply(triangle, at), p.weight);
}
