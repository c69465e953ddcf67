/* Scales, turns and moves the xform's result in space, and does the inverse to its input. */
#include "variations/shared/space_map.h"

VARIATION(prepost_affine, PARAM(scale_x, 1) PARAM(scale_y, 1) PARAM(scale_z, 1) PARAM(yaw, 0)
                          PARAM(pitch, 0) PARAM(roll, 0) PARAM(move_x, 0) PARAM(move_y, 0)
                          PARAM(move_z, 0) DERIVED(map[12], inverse[12]) TRAIT(SURROUNDS)
                          TRAIT(READS_Z) TRAIT(OF_JWILDFIRE) IN_FILES(IDLE_AT_ZERO))

KERNEL_FUNCTION real prepost_affine_scale(real scale)
{
    return scale == 0 ? R(1e-8) : scale;
}

PREPARE(prepost_affine)
{
    vec3 scale = xyz(prepost_affine_scale(p->scale_x), prepost_affine_scale(p->scale_y),
                     prepost_affine_scale(p->scale_z));
    vec3 move = xyz(p->move_x, p->move_y, p->move_z);
    SpaceMap turn = map_then(map_then(z_rotation(p->yaw), x_rotation(p->pitch)),
                             y_rotation(-p->roll));
    store_map(p->map, map_then_shift(map_then(stretching_map(scale), turn), move));

    SpaceMap back = map_then(map_then(y_rotation(p->roll), x_rotation(-p->pitch)),
                             z_rotation(-p->yaw));
    back = map_then(back, stretching_map(xyz(1 / scale.x, 1 / scale.y, 1 / scale.z)));
    store_map(p->inverse, map_then_shift(back, scaled(mapped_direction(back, move), -1)));
}

APPLY(prepost_affine)
{
    if (w->stage == STAGE_PRE)
        return scaled(by_stored_map(p.inverse, v), 1 / r_nonzero(p.weight));
    return by_stored_map(p.map, scaled(v, p.weight));
}
