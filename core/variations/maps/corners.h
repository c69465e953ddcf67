/* Moves the quadrants apart, and bends each by a power of its coordinates or of their logarithms.
 * By Whittaker Courtney. */
VARIATION(corners, PARAM(x, 1) PARAM(y, 1) PARAM(mult_x, 1) PARAM(mult_y, 1) PARAM(x_power, 0.75)
                   PARAM(y_power, 0.75) PARAM(xy_power_add, 0) PARAM(log_mode, 0)
                   PARAM(log_base, 2.71828) DERIVED(per_log_base) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(corners)
{
    p->per_log_base = 1 / r_log(p->log_base);
}

KERNEL_FUNCTION real corners_bent(params_corners p, real x, real factor, real power, real gap)
{
    bool plain = p.log_mode == 0;
    real base = plain ? x * x : r_log(factor * x * x + 3) * p.per_log_base;
    real raised = r_pow(base, power + p.xy_power_add + (plain ? 0 : R(2.25)));
    real size = p.weight * (plain ? factor * raised : raised - R(1.33)) + gap;
    return x > 0 ? size : -size;
}

APPLY(corners)
{
    return planar(w, corners_bent(p, v.x, p.mult_x, p.x_power, p.x),
                  corners_bent(p, v.y, p.mult_y, p.y_power, p.y));
}
