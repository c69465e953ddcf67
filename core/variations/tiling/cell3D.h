/* cell in space: it reshapes the cubes of a grid and spreads them, each quadrant in its own way.
 * JWildfire allows no `color_mode` above 1, so the parameters from `cdist_scale` on do nothing. */
#include "variations/shared/axes.h"
#include "variations/shared/space_map.h"

/* There are two sets of these, for the two colours of a chessboard. */
/* clang-format off */
#define CELL3D_SPACING(set) \
    PARAM(space_xa##set, 2) PARAM(space_ya##set, 2) PARAM(space_xb##set, 2) \
    PARAM(space_yb##set, 2) PARAM(move_xa##set, 1) PARAM(space_xc##set, 2) \
    PARAM(space_yc##set, 2) PARAM(move_ya##set, 1) PARAM(space_xd##set, 2) \
    PARAM(space_yd##set, 2) PARAM(move_xb##set, 1) PARAM(move_yb##set, 1) \
    PARAM(move_tr_x##set, 0) PARAM(move_tr_y##set, 0) PARAM(move_br_x##set, 0) \
    PARAM(space_z##set, 1) PARAM(move_z##set, 0)
/* clang-format on */

VARIATION(cell3D,
          PARAM(size, 0.6) PARAM(a, 1) PARAM(grid_rot_x, 0) PARAM(grid_rot_y, 0)
          PARAM(grid_rot_z, 0) PARAM(cell_idx_power_x, 1) PARAM(cell_idx_power_y, 1)
          PARAM(cell_idx_power_z, 1) PARAM(dxdydz_mode, 0, WHOLE) PARAM(cell_scale_x, 1)
          PARAM(cell_scale_y, 1) PARAM(cell_scale_z, 1) PARAM(cell_power_x, 1)
          PARAM(cell_power_y, 1) PARAM(cell_power_z, 1) PARAM(cell_rot_x, 0) PARAM(cell_rot_y, 0)
          PARAM(cell_rot_z, 0) CELL3D_SPACING() PARAM(checker_mode, 0, WHOLE)
          PARAM(checker_invert, 0, WHOLE) CELL3D_SPACING(2) PARAM(mirror_x, 0, WHOLE)
          PARAM(mirror_y, 0, WHOLE) PARAM(mirror_z, 0, WHOLE) PARAM(invert_y, 1, WHOLE)
          PARAM(invert_z, 0, WHOLE) PARAM(offset_x, 0) PARAM(offset_y, 0) PARAM(offset_z, 0)
          PARAM(color_mode, 0, WHOLE) PARAM(cidx_scale_x, 0.05) PARAM(cidx_scale_y, 0.05)
          PARAM(cidx_scale_z, 0.05) PARAM(cidx_offset, 0) PARAM(cdist_scale, 1) PARAM(color_q1, 0)
          PARAM(color_q2, 0.25) PARAM(color_q3, 0.5) PARAM(color_q4, 0.75)
          PARAM(color_use_z_sign, 0, WHOLE) PARAM(color_z_neg_offset, 0.1) PARAM(cz_scale, 0.05)
          PARAM(cz_offset, 0) DERIVED(grid[12], content[12], side, second_parity) TRAIT(READS_Z)
          TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(cell3D)
{
    const real tiny = R(1e-9);
    p->side = r_abs(p->a) >= tiny ? p->size / p->a : r_abs(p->size) >= tiny ? p->size : 1;
    p->side = r_abs(p->side) < tiny ? 0 : p->side;
    p->second_parity = p->checker_mode <= 0 ? R(-1) : p->checker_invert > 0 ? R(0) : R(1);
    store_map(p->grid, zyx_rotation(p->grid_rot_x, p->grid_rot_y, p->grid_rot_z));
    SpaceMap turn = map_about(zyx_rotation(p->cell_rot_x, p->cell_rot_y, p->cell_rot_z),
                              xyz(R(0.5), R(0.5), R(0.5)));
    store_map(p->content,
              map_then(stretching_map(xyz(p->cell_scale_x, p->cell_scale_y, p->cell_scale_z)),
                       turn));
}

KERNEL_FUNCTION real cell3D_power(real x, real exponent)
{
    return exponent == 1 || x == 0 ? x : r_copysign(r_powr(r_abs(x), exponent), x);
}

KERNEL_FUNCTION vec3 cell3D_powers(vec3 v, real x, real y, real z)
{
    return xyz(cell3D_power(v.x, x), cell3D_power(v.y, y), cell3D_power(v.z, z));
}

KERNEL_FUNCTION affine2 cell3D_map(real x_space, real y_space, real x_move, real y_move)
{
    affine2 map = {x_space, 0, 0, y_space, x_move, y_move};
    return map;
}

KERNEL_FUNCTION vec3 cell3D_spread(vec3 cell, affine2 map, real z_space, real z_move)
{
    return affine_apply(map, xyz(cell.x, cell.y, z_space * cell.z + z_move));
}

/* Where a cell goes, by its quadrant and by one set of parameters. */
/* clang-format off */
#define CELL3D_SPREAD(p, cell, set) \
    cell3D_spread(cell, cell.y >= 0 \
        ? (cell.x >= 0 \
            ? cell3D_map(p.space_xa##set, p.space_ya##set, p.move_tr_x##set, p.move_tr_y##set) \
            : cell3D_map(-p.space_xb##set, p.space_yb##set, -p.move_xa##set, 0)) \
        : (cell.x >= 0 \
            ? cell3D_map(p.space_xc##set, -p.space_yc##set, p.move_br_x##set, -p.move_ya##set) \
            : cell3D_map(-p.space_xd##set, -p.space_yd##set, -p.move_xb##set, -p.move_yb##set)), \
        p.space_z##set, p.move_z##set)
/* clang-format on */

APPLY(cell3D)
{
    v = by_stored_map(p.grid, v);
    if (p.side == 0)
        return scaled(v, p.weight);
    v = scaled(v, 1 / p.side);
    vec3 cell = xyz(r_floor(v.x), r_floor(v.y), r_floor(v.z)), place = minus(v, cell);
    if (p.dxdydz_mode > 0) {
        /* Folded to the half nearest the corner, or with a negative side to the opposite one. */
        vec3 middle = xyz(R(0.5), R(0.5), R(0.5));
        place = minus(middle, scaled(in_first_octant(minus(place, middle)), r_sign(p.side)));
    }
    /* With a negative side, a power also mirrors the cell. */
    vec3 signs = xyz(p.cell_power_x == 1 ? 1 : r_sign(p.side),
                     p.cell_power_y == 1 ? 1 : r_sign(p.side),
                     p.cell_power_z == 1 ? 1 : r_sign(p.side));
    place = stretched(cell3D_powers(place, p.cell_power_x, p.cell_power_y, p.cell_power_z), signs);

    bool is_second = 2 * r_fract((cell.x + cell.y) / 2) == p.second_parity;
    cell = cell3D_powers(cell, p.cell_idx_power_x, p.cell_idx_power_y, p.cell_idx_power_z);
    /* Whole numbers are common here, and rounding must not take them to the palette's far end. */
    real shade = dot(cell, xyz(p.cidx_scale_x, p.cidx_scale_y, p.cidx_scale_z)) + p.cidx_offset;
    if (p.color_mode > 0)
        w->color = r_fract(r_abs(shade) + R(4e-6));
    cell = is_second ? CELL3D_SPREAD(p, cell, 2) : CELL3D_SPREAD(p, cell, );

    vec3 point = scaled(plus(cell, by_stored_map(p.content, place)), p.weight * p.side);
    point = stretched(point, xyz(1, p.invert_y > 0 ? -1 : 1, p.invert_z > 0 ? -1 : 1));
    vec3 mirrors = random_mirrors(w, xyz(p.mirror_x, p.mirror_y, p.mirror_z));
    w->sum = stretched(w->sum, mirrors);
    return plus(stretched(point, mirrors), xyz(p.offset_x, p.offset_y, p.offset_z));
}
