/* A Romanesco broccoli: cones of florets at the golden angle, each of which is such a cone. */
#include "variations/shared/axes.h"
#include "variations/shared/scatter.h"
#include "variations/shared/space_map.h"

VARIATION(romanesco,
          PARAM(size, 0.5) PARAM(recursion_depth, 7, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(100))
          PARAM(num_arms, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(arm_spread, 1)
          PARAM(arm_elevation, 45) PARAM(arm_twist, 0)
          PARAM(floret_count, 100, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(floret_scale, 0.28)
          PARAM(pattern_spread, 0.4) PARAM(spiral_twist, 1) PARAM(cone_steepness, 1)
          PARAM(floret_detail_size, 0.1) PARAM(floret_shape, 0, WHOLE) PARAM(pitch, 180)
          PARAM(yaw, 0) PARAM(roll, 0) PARAM(color_mode, 0, WHOLE) PARAM(solid_color_idx, 0.5)
          PARAM(color_range_min, 0) PARAM(color_range_max, 9)
          DERIVED(turn[12], turns_a_floret, color_slope, color_start) TRAIT(COLORS)
          TRAIT(OF_JWILDFIRE))

PREPARE(romanesco)
{
    store_map(p->turn,
              map_then(map_then(y_rotation(-p->yaw), x_rotation(p->pitch)), z_rotation(p->roll)));
    p->recursion_depth = r_max(p->recursion_depth, 0);
    p->turns_a_floret = r_fract(p->spiral_twist * (3 - r_sqrt(R(5))) / 2);
    real range = p->color_range_max - p->color_range_min;
    bool is_graded = p->color_mode > 0 && range > R(1e-6);
    p->color_slope = is_graded ? 1 / range : 0;
    p->color_start = is_graded           ? -p->color_range_min / range
                     : p->color_mode > 0 ? R(0.5)
                                         : p->solid_color_idx;
}

/* Axes at `origin` with this unit z, and an x that is square to `up`, or to `spare_up` where z is
 * too near that. */
KERNEL_FUNCTION SpaceMap romanesco_axes(vec3 origin, vec3 z, vec3 up, vec3 spare_up)
{
    vec3 x = with_length(cross_product(r_abs(dot(z, up)) > R(0.999) ? spare_up : up, z), 1);
    return map_then_shift(space_map(x, cross_product(z, x), z), origin);
}

KERNEL_FUNCTION SpaceMap romanesco_arm(params_romanesco p, Walker *w)
{
    if (p.num_arms <= 1)
        return stretching_map(xyz(1, 1, 1));
    real angle = TAU * random_below(w, p.num_arms) / p.num_arms;
    vec3 foot = polar(p.arm_spread, angle, 0);
    vec3 z = from_latitude(1, angle + p.arm_twist * foot.y, p.arm_elevation * (PI / 180));
    return romanesco_axes(foot, z, xyz(0, 0, -1), xyz(-1, 0, 0));
}

/* A ball, a cube, a spike or a ring. */
KERNEL_FUNCTION vec3 romanesco_bud(Walker *w, real shape)
{
    vec3 lot = random_in_cube(w);
    real share = random01(w);
    if (shape <= 1)
        return shape == 1 ? lot : with_length(lot, share);
    return shape == 2 ? xyz(0, 0, share) : polar(1, TAU * share, 0);
}

APPLY(romanesco)
{
    SpaceMap axes = romanesco_arm(p, w);
    real size = p.size;
    for (int32_t i = 0; i < (int32_t)p.recursion_depth; i++) {
        real share = random01(w), floret = r_trunc(p.floret_count * share * r_sqrt(share));
        vec3 slope = polar(1, TAU * r_fract(floret * p.turns_a_floret), p.cone_steepness);
        vec3 foot = mapped_point(axes, scaled(slope, size * p.pattern_spread * r_sqrt(floret)));
        vec3 normal = mapped_direction(axes, xyz(-slope.z * slope.x, -slope.z * slope.y, 1));
        axes = romanesco_axes(foot, with_length(normal, 1), xyz(0, 1, 0), xyz(1, 0, 0));
        size *= p.floret_scale;
    }
    vec3 bud = scaled(romanesco_bud(w, p.floret_shape), size * p.floret_detail_size);
    vec3 point = by_stored_map(p.turn, mapped_point(axes, bud));
    real measure = p.color_mode == 1   ? length_of(point)
                   : p.color_mode == 2 ? radius_of(point)
                                       : point.z;
    w->color = r_clamp(p.color_start + p.color_slope * measure, 0, 1);
    return scaled(point, p.weight);
}
