/* Turns each coordinate into the sum of two rectified waves: a times a power p of a sine (t = 0), a
 * triangle (1) or a square wave (2) of b x + c. */
VARIATION(interference2, PARAM(a1, 1) PARAM(b1, 1) PARAM(c1, 0) PARAM(p1, 1) PARAM(t1, 0, WHOLE)
                         PARAM(a2, 1) PARAM(b2, 1) PARAM(c2, 0) PARAM(p2, 1) PARAM(t2, 0, WHOLE)
                         IN_FILES(PARAM_PREFIXES("intrfr2_")))

KERNEL_FUNCTION real interference2_wave(real angle, real power, real shape)
{
    real sine = r_sin(angle), half_turns = angle * (1 / PI);
    real triangle = r_abs(half_turns - r_rint(half_turns));
    real square = r_nonzero(sine < 0 ? R(0) : R(1));
    real level = shape == 1 ? triangle : square;
    return (shape == 1 ? R(2) : R(1)) * r_powr(shape < 1 ? r_abs(sine) : level, power);
}

KERNEL_FUNCTION real interference2_axis(params_interference2 p, real x)
{
    return p.weight * (p.a1 * interference2_wave(p.b1 * x + p.c1, p.p1, p.t1) +
                       p.a2 * interference2_wave(p.b2 * x + p.c2, p.p2, p.t2));
}

APPLY(interference2)
{
    return planar(w, interference2_axis(p, v.x), interference2_axis(p, v.y));
}
