/* Turns, scales, bulges or shears the plane about one centre, the more the further a point lies
 * from another, as measured by one of ten shapes. It replaces the variations before it. */
#include "variations/shared/complex.h"
#include "variations/shared/silhouettes.h"
#include "variations/shared/stages.h"

VARIATION(shape_warp,
          PARAM(shape, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(size, 1) PARAM(aspect, 1)
          PARAM(centerX, 0) PARAM(centerY, 0) PARAM(innerRadius, 0) PARAM(outerRadius, 1)
          PARAM(warpMode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(warpAmount, PI)
          PARAM(warpAmountX, 1) PARAM(warpAmountY, 1) PARAM(warpCenterX, 0) PARAM(warpCenterY, 0)
          PARAM(warpCurve, 1) PARAM(warpInvert, 0, WHOLE)
          PARAM(flowerPetals, 5, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(starPoints, 5, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(starDepth, 0.5)
          PARAM(cloudAmplitude, 0.2) PARAM(cloudFrequency, 5)
          DERIVED(per_width, per_height, per_range) TRAIT(OF_JWILDFIRE) TRAIT(2D))

enum {
    SHAPE_WARP_SQUARE,
    SHAPE_WARP_RECTANGLE,
    SHAPE_WARP_ELLIPSE,
    SHAPE_WARP_DIAMOND,
    SHAPE_WARP_TRIANGLE,
    SHAPE_WARP_PENTAGON,
    SHAPE_WARP_HEXAGON,
    SHAPE_WARP_FLOWER,
    SHAPE_WARP_STAR,
    SHAPE_WARP_CLOUD
};
enum { SHAPE_WARP_SCALE = 1, SHAPE_WARP_STRETCH = 3, SHAPE_WARP_FISHEYE, SHAPE_WARP_SHEAR };

#define SHAPE_WARP_LEAST R(1e-9)

PREPARE(shape_warp)
{
    p->shape = r_clamp(p->shape, 0, SHAPE_WARP_CLOUD);
    p->warpMode = r_clamp(p->warpMode, 0, SHAPE_WARP_SHEAR);
    bool oblong = p->shape >= SHAPE_WARP_RECTANGLE && p->shape <= SHAPE_WARP_DIAMOND;
    p->per_height = 1 / r_max(p->size / 2, SHAPE_WARP_LEAST);
    p->per_width = p->per_height / (oblong ? r_max(p->aspect, SHAPE_WARP_LEAST) : 1);
    p->innerRadius = r_max(p->innerRadius, 0);
    p->per_range = 1 / r_max(p->outerRadius - p->innerRadius, SHAPE_WARP_LEAST);
    p->warpCurve = r_max(p->warpCurve, R(1e-6));
    p->flowerPetals = r_max(p->flowerPetals, 2);
    p->starPoints = r_max(p->starPoints, 3);
    p->starDepth = r_clamp(p->starDepth, 0, 1);
    p->cloudAmplitude = r_max(p->cloudAmplitude, 0);
    p->cloudFrequency = r_max(p->cloudFrequency, R(1e-6));
}

/* 0 in the middle of the shape, and 1 on its outline. */
KERNEL_FUNCTION real shape_warp_distance(params_shape_warp p, vec3 v)
{
    int32_t shape = r_to_int(p.shape);
    if (shape <= SHAPE_WARP_RECTANGLE)
        return square_radius(v);
    if (shape == SHAPE_WARP_ELLIPSE)
        return radius_of(v);
    if (shape == SHAPE_WARP_DIAMOND)
        return r_abs(v.x) + r_abs(v.y);
    real angle = angle_of(v) + (v.y < 0 ? TAU : 0), reach;
    if (shape == SHAPE_WARP_FLOWER)
        reach = silhouette_flower(angle, p.flowerPetals);
    else if (shape == SHAPE_WARP_STAR)
        reach = silhouette_star(angle, p.starPoints, p.starDepth);
    else if (shape == SHAPE_WARP_CLOUD)
        reach = r_max(silhouette_cloud(angle, p.cloudAmplitude, p.cloudFrequency), R(0.1));
    else
        reach = silhouette_polygon(angle, shape == SHAPE_WARP_TRIANGLE ? 3 : p.shape);
    return radius_of(v) / r_max(reach, SHAPE_WARP_LEAST);
}

KERNEL_FUNCTION vec3 shape_warp_warped(params_shape_warp p, vec3 v, real share)
{
    real amount = share * p.warpAmount, x = share * p.warpAmountX, y = share * p.warpAmountY;
    switch (r_to_int(p.warpMode)) {
    case SHAPE_WARP_SCALE:
        return scaled(v, r_max(1 + amount, SHAPE_WARP_LEAST));
    case SHAPE_WARP_STRETCH:
        return c_number(v.x * r_max(1 + x, SHAPE_WARP_LEAST), v.y * r_max(1 + y, SHAPE_WARP_LEAST));
    case SHAPE_WARP_FISHEYE:
        return scaled(v, r_powr(r_nonzero(radius_of(v)), r_clamp(-amount, -6, 4)));
    case SHAPE_WARP_SHEAR:
        return c_number(v.x + x * v.y, v.y + y * v.x);
    default:
        return turned(v, amount);
    }
}

APPLY(shape_warp)
{
    vec3 in_shape = c_number((v.x - p.centerX) * p.per_width, (v.y - p.centerY) * p.per_height);
    real share = (shape_warp_distance(p, in_shape) - p.innerRadius) * p.per_range;
    share = r_powr(r_clamp(share, 0, 1), p.warpCurve);
    vec3 centre = c_number(p.warpCenterX, p.warpCenterY);
    vec3 warped = shape_warp_warped(p, minus(v, centre), p.warpInvert > 0 ? 1 - share : share);
    discard_planar_sum(w, true);
    return c_result(w, plus(centre, warped), p.weight);
}
