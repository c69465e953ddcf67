/* Pushes a bell-shaped bump into the plane along each axis. */
VARIATION(curve,
          PARAM(xamp, 0, IN_JWILDFIRE(0.25)) PARAM(yamp, 0, IN_JWILDFIRE(0.5)) PARAM(xlength, 1)
          PARAM(ylength, 1) DERIVED(decay_x, decay_y) TRAIT(COMMON) TRAIT(2D))

/* Fractorium's own formula takes a length for its square. */
KERNEL_FUNCTION real curve_decay(real length, bool is_square)
{
    return -1 / (is_square ? r_nonzero(length) : r_max(length * length, R(1e-20)));
}

PREPARE(curve)
{
    p->decay_x = curve_decay(p->xlength, FOLLOWS(*p, FRACTORIUM));
    p->decay_y = curve_decay(p->ylength, FOLLOWS(*p, FRACTORIUM));
}

APPLY(curve)
{
    return planar(w, p.weight * (v.x + p.xamp * r_exp(p.decay_x * v.y * v.y)),
                  p.weight * (v.y + p.yamp * r_exp(p.decay_y * v.x * v.x)));
}
