/* The incomplete elliptic integral of the first kind, at a complex amplitude (Abramowitz and
 * Stegun's 17.4.11), folded back where the true one would go on growing. By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(jac_elk, PARAM(k, 0.5) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(jac_elk)
{
    p->k = r_clamp(p->k, -1, 1);
}

/* F(angle | m), for an angle whose squared sine and cosine are in the given ratio. It is Carlson's
 * R_F, by duplication and the series of DLMF 19.36.1. */
KERNEL_FUNCTION real jac_elk_integral(real sine2, real cosine2, real m)
{
    real x = cosine2, y = cosine2 + (1 - m) * sine2, z = cosine2 + sine2;
    for (int step = 0; step < 6; step++) {
        real a = r_sqrt(x), b = r_sqrt(y), c = r_sqrt(z);
        x = R(0.25) * (a + b) * (a + c);
        y = R(0.25) * (b + a) * (b + c);
        z = R(0.25) * (c + a) * (c + b);
    }
    real per_mean = 3 / r_nonzero(x + y + z), dx = 1 - x * per_mean, dy = 1 - y * per_mean;
    real e2 = dx * dy - r_square(dx + dy), e3 = -dx * dy * (dx + dy);
    return r_sqrt(sine2 * per_mean) * (1 - e2 / 10 + e3 / 14 + e2 * (e2 / 24 - 3 * e3 / 44));
}

APPLY(jac_elk)
{
    real sine2 = r_square(r_sin(v.x)), cosine2 = r_square(r_cos(v.x));
    real sinh2 = r_square(r_sinh(r_clamp(v.y, -20, 20))), rest = (1 - p.k) * sine2;
    /* Two quadratics with one discriminant give the amplitudes of the real and imaginary parts. */
    real b = R(0.5) * (cosine2 + p.k * sinh2 - rest), g = cosine2 - b;
    real root = r_sqrt(b * b + rest * cosine2);
    real across = b > 0 ? b + root : rest * cosine2 / r_nonzero(root - b);
    real rise = g > 0 ? sinh2 : root - g, run = g > 0 ? root + g : r_abs(p.k) * cosine2;
    return planar(w, p.weight * r_sign(v.x) * jac_elk_integral(sine2, across, p.k),
                  p.weight * r_sign(v.y) * jac_elk_integral(rise, run, 1 - p.k));
}
