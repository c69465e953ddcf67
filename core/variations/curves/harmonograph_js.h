/* The trace of a pen that four damped pendulums move. `seed` only serves JWildfire's editor, to
 * pick the other parameters. By Jesus Sosa. */
#define HARMONOGRAPH_PENDULUM(n, amplitude, frequency, phase) \
    PARAM(a##n, amplitude, WHOLE, TRUNCATED_BY_JWILDFIRE)     \
    PARAM(f##n, frequency) PARAM(p##n, phase, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(d##n, 0.001)

VARIATION(harmonograph_js,
          PARAM(seed, 1234, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(time, 100, WHOLE, TRUNCATED_BY_JWILDFIRE) HARMONOGRAPH_PENDULUM(1, 128, 5, 113)
          HARMONOGRAPH_PENDULUM(2, 0, 3, 33) HARMONOGRAPH_PENDULUM(3, 49, -4, 57)
          HARMONOGRAPH_PENDULUM(4, 97, 1, 68) TRAIT(OF_JWILDFIRE))

KERNEL_FUNCTION real harmonograph_js_swing(real time, real frequency, real degrees, real damping)
{
    return r_sin(frequency * time + degrees * (PI / 180)) * r_exp(-damping * time);
}

APPLY(harmonograph_js)
{
    real time = p.time * random01(w), size = p.weight / 180;
    real x = p.a1 * harmonograph_js_swing(time, p.f1, p.p1, p.d1);
    x += p.a2 * harmonograph_js_swing(time, p.f2, p.p2, p.d2);
    real y = p.a3 * harmonograph_js_swing(time, p.f3, p.p3 + 90, p.d3);
    y += p.a4 * harmonograph_js_swing(time, p.f4, p.p4 + 90, p.d4);
    return planar(w, size * x, size * y);
}
