/* Twists and swells one of twelve shapes in each cell of a grid, about a centre that has strayed.
 */
#include "kernel/java_random.h"
#include "variations/shared/complex.h"
#include "variations/shared/noise.h"
#include "variations/shared/silhouettes.h"

VARIATION(drunken_tiles,
          PARAM(seed, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(cellsize, 0.5) PARAM(radius_factor, 1)
          PARAM(offset_strength, 0.25) PARAM(shape_boundary_type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(aspect_ratio, 1) PARAM(inner_radius_factor, 0.5) PARAM(arm_width_factor, 0.3)
          PARAM(spacing, 0.1) PARAM(inner_twist, 0) PARAM(outer_twist, PI)
          PARAM(flowerPetals, 5, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(starPoints, 5, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(cloudAmplitude, 0.2)
          PARAM(cloudFrequency, 5) DERIVED(radius, seed_high, seed_low, kernel_distance,
                                           kernel_angle) TRAIT(OF_JWILDFIRE) TRAIT(2D))

enum {
    DRUNKEN_CIRCLE,
    DRUNKEN_SQUARE,
    DRUNKEN_ELLIPSE,
    DRUNKEN_TRIANGLE,
    DRUNKEN_RHOMBUS,
    DRUNKEN_HEXAGON,
    DRUNKEN_KERNEL,
    DRUNKEN_CROSS,
    DRUNKEN_RING,
    DRUNKEN_FLOWER,
    DRUNKEN_STAR,
    DRUNKEN_CLOUD
};

PREPARE(drunken_tiles)
{
    p->cellsize = r_max(p->cellsize, R(1e-9));
    p->radius = r_max(R(0.5) * p->cellsize * p->radius_factor, R(1e-9));
    /* In two halves, which single precision holds. */
    p->seed_high = r_floor(p->seed / 65536);
    p->seed_low = p->seed - 65536 * p->seed_high;
    p->shape_boundary_type = r_clamp(p->shape_boundary_type, 0, DRUNKEN_CLOUD);
    p->inner_radius_factor = r_clamp(p->inner_radius_factor, 0, 1);
    p->arm_width_factor = r_clamp(p->arm_width_factor, R(0.01), 1);
    p->flowerPetals = r_max(p->flowerPetals, 2);
    p->starPoints = r_max(p->starPoints, 3);
    p->cloudAmplitude = r_max(p->cloudAmplitude, 0);
    p->cloudFrequency = r_max(p->cloudFrequency, R(1e-6));

    /* Of its five-pointed star JWildfire keeps only the kernel: what lies behind all ten edges. */
    vec3 notch = polar(r_max(p->inner_radius_factor, R(0.01)), PI / 5, 0);
    vec3 normal = c_number(notch.y, 1 - notch.x);
    p->kernel_distance = normal.x / radius_of(normal);
    p->kernel_angle = r_abs(within_slice(angle_of(normal), TAU / 5));
}

/* For a shape whose radius is 1, given the point's distance as that shape measures it. */
KERNEL_FUNCTION bool drunken_tiles_holds(params_drunken_tiles p, vec3 v, real distance)
{
    real angle = angle_of(v), from_top = angle - PI / 2;
    switch (r_to_int(p.shape_boundary_type)) {
    case DRUNKEN_ELLIPSE:
        return r_hypot(v.x, p.aspect_ratio * v.y) <= 1;
    case DRUNKEN_TRIANGLE:
        return distance <= silhouette_polygon(from_top, 3);
    case DRUNKEN_HEXAGON:
        return distance <= silhouette_polygon(from_top, 6);
    case DRUNKEN_KERNEL:
        return distance * r_cos(r_abs(within_slice(from_top, TAU / 5)) - p.kernel_angle) <=
               p.kernel_distance;
    case DRUNKEN_CROSS:
        return square_radius(v) <= 1 && r_min(r_abs(v.x), r_abs(v.y)) <= p.arm_width_factor;
    case DRUNKEN_RING:
        return distance <= 1 && distance >= r_min(p.inner_radius_factor, R(0.99));
    case DRUNKEN_FLOWER:
        return distance <= silhouette_flower(angle, p.flowerPetals);
    case DRUNKEN_STAR:
        return distance <= silhouette_star(angle, p.starPoints, p.inner_radius_factor);
    case DRUNKEN_CLOUD:
        return distance <= silhouette_cloud(angle, p.cloudAmplitude, p.cloudFrequency);
    default:
        return distance <= 1;
    }
}

KERNEL_FUNCTION vec3 drunken_tiles_centre(params_drunken_tiles p, vec3 v)
{
    vec3 cell = square_cell(scaled(v, 1 / p.cellsize));
    uint32_t seed = hash_word(p.seed_high) << 16 | hash_word(p.seed_low);
    JavaRandom random = java_random((int32_t)(seed ^ 31 * hash_word(cell.x) ^ hash_word(cell.y)));
    real x = R(0.5) + p.offset_strength * (2 * java_unit(&random) - 1);
    real y = R(0.5) + p.offset_strength * (2 * java_unit(&random) - 1);
    return scaled(plus(cell, c_number(x, y)), p.cellsize);
}

KERNEL_FUNCTION real drunken_tiles_wrapped(real x)
{
    return r_abs(x) > 1 ? x - r_copysign(2, x) : x;
}

APPLY(drunken_tiles)
{
    vec3 centre = drunken_tiles_centre(p, v), offset = scaled(minus(v, centre), 1 / p.radius);
    real distance = radius_of(offset);
    if (p.shape_boundary_type == DRUNKEN_SQUARE)
        distance = square_radius(offset);
    if (p.shape_boundary_type == DRUNKEN_RHOMBUS)
        distance = (r_abs(offset.x) + r_abs(offset.y)) * (1 / SQRT2);
    if (!drunken_tiles_holds(p, offset, distance))
        return c_result(w, v, p.weight);
    vec3 wrapped = c_number(drunken_tiles_wrapped(offset.x), drunken_tiles_wrapped(offset.y));
    vec3 twisted = turned(wrapped, r_lerp(p.inner_twist, p.outer_twist, r_min(distance, 1)));
    return c_result(w, plus(centre, scaled(twisted, p.radius * (1 + p.spacing))), p.weight);
}
