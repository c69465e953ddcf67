/* A kaleidoscopic function system: it folds, turns and scales the point until that escapes.
 * After Tim McGraw. */
#include "variations/shared/axes.h"
#include "variations/shared/space_map.h"

VARIATION(kifs3d,
          PARAM(max_iter, 7, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(1000))
          PARAM(bailout_radius, 1.1) PARAM(kifs_scale_x, 1.4) PARAM(kifs_scale_y, 1.4)
          PARAM(kifs_scale_z, -1) PARAM(scale_pivot, 0, WHOLE) PARAM(center_x, 0) PARAM(center_y, 0)
          PARAM(center_z, 0) PARAM(offset_x, -1) PARAM(offset_y, -1) PARAM(offset_z, 1)
          PARAM(mirror_fold, 0, WHOLE) PARAM(fold_type, 1, WHOLE) PARAM(fold_plane1_nx, 1)
          PARAM(fold_plane1_ny, 0) PARAM(fold_plane1_nz, 0) PARAM(fold_plane1_dist, 0)
          PARAM(fold_plane1_intensity, 1) PARAM(edge_x, 0) PARAM(edge_y, 0) PARAM(edge_z, 0)
          PARAM(rot_x, 5) PARAM(rot_y, 5) PARAM(rot_z, 5) PARAM(rot_order, 0, WHOLE)
          PARAM(rot_pivot, 0, WHOLE) PARAM(transform_order, 0, WHOLE) PARAM(post_symmetry, 7, WHOLE)
          PARAM(color_mode, 0, WHOLE) PARAM(color_scale, 1)
          DERIVED(before_fold[12], after_fold[12], bailout2, reflection) TRAIT(READS_Z)
          TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

enum { KIFS_NO_FOLD, KIFS_AXES, KIFS_DIAGONAL, KIFS_PLANE, KIFS_EDGES };

PREPARE(kifs3d)
{
    vec3 centre = xyz(p->center_x, p->center_y, p->center_z),
         offset = xyz(p->offset_x, p->offset_y, p->offset_z);
    SpaceMap turn = p->rot_order > 0 ? xyz_rotation(p->rot_x, p->rot_y, p->rot_z)
                                     : zyx_rotation(p->rot_x, p->rot_y, p->rot_z);
    if (p->rot_pivot > 0)
        turn = map_about(turn, p->rot_pivot == 1 ? centre : offset);
    SpaceMap scale = stretching_map(xyz(p->kifs_scale_x, p->kifs_scale_y, p->kifs_scale_z));
    scale = p->scale_pivot > 0 ? map_about(scale, offset)
                               : map_then_shift(map_about(scale, centre), offset);
    if (p->transform_order <= 0) {
        store_map(p->before_fold, stretching_map(xyz(1, 1, 1)));
        store_map(p->after_fold, map_then(turn, scale));
    } else {
        store_map(p->before_fold, p->transform_order == 1 ? turn : scale);
        store_map(p->after_fold, p->transform_order == 1 ? scale : turn);
    }

    vec3 normal = xyz(p->fold_plane1_nx, p->fold_plane1_ny, p->fold_plane1_nz);
    real normal2 = dot(normal, normal);
    p->reflection = normal2 > R(1e-9) ? (1 + r_max(p->fold_plane1_intensity, 0)) / normal2 : 0;
    p->bailout2 = p->bailout_radius == 0 ? R(1e-6) : r_square(p->bailout_radius);
    p->max_iter = r_max(p->max_iter, 0);
    p->post_symmetry = r_clamp(p->post_symmetry, 0, 7);
}

KERNEL_FUNCTION real kifs3d_at_edge(real x, real edge, real side)
{
    return edge == 0 ? x : edge - side * r_abs(edge - x);
}

/* With `mirror_fold` the point goes to either side, by chance. */
KERNEL_FUNCTION vec3 kifs3d_folded(params_kifs3d p, vec3 v, Walker *w)
{
    vec3 sides = random_mirrors(w, xyz(p.mirror_fold, p.mirror_fold, p.mirror_fold));
    if (p.fold_type <= (int)KIFS_NO_FOLD)
        return v;
    if (p.fold_type == (int)KIFS_AXES)
        return stretched(in_first_octant(v), sides);
    if (p.fold_type == (int)KIFS_DIAGONAL)
        return (p.mirror_fold > 0 ? sides.x : v.x + v.y) < 0 ? xyz(-v.y, -v.x, v.z) : v;
    if (p.fold_type == (int)KIFS_PLANE) {
        vec3 normal = xyz(p.fold_plane1_nx, p.fold_plane1_ny, p.fold_plane1_nz);
        real height = dot(v, normal) - p.fold_plane1_dist;
        bool crosses = (p.mirror_fold > 0 ? sides.x : height) < 0;
        return crosses ? minus(v, scaled(normal, p.reflection * height)) : v;
    }
    return xyz(kifs3d_at_edge(v.x, p.edge_x, sides.x), kifs3d_at_edge(v.y, p.edge_y, sides.y),
               kifs3d_at_edge(v.z, p.edge_z, sides.z));
}

APPLY(kifs3d)
{
    real survived = 1;
    for (int32_t i = 0; i < (int32_t)p.max_iter; i++) {
        v = by_stored_map(p.after_fold, kifs3d_folded(p, by_stored_map(p.before_fold, v), w));
        if (dot(v, v) > p.bailout2) {
            survived = (real)i / p.max_iter;
            break;
        }
    }
    int32_t axes = (int32_t)p.post_symmetry;
    v = stretched(v, random_mirrors(w, xyz((real)(axes & 1), (real)(axes & 2), (real)(axes & 4))));

    real measure = p.color_mode == 3 ? v.x : p.color_mode == 4 ? v.y : v.z;
    if (p.color_mode <= 2)
        measure = p.color_mode == 2 ? angle_of(v) * (1 / TAU) + R(0.5) : length_of(v);
    w->color = p.color_mode <= 0 ? survived : r_fract(p.color_scale * measure);
    return scaled(v, p.weight);
}
