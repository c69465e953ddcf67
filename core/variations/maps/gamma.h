/* Unrolls the plane: x is the log-gamma function of the distance, and y the angle.
 * By zephyrtronium. */
VARIATION(gamma, TRAIT(2D))

/* Stirling's series at x + 4, where it is good to 4e-8, brought back by the recurrence. */
KERNEL_FUNCTION real gamma_logarithm(real x)
{
    const real log_sqrt_tau = R(0.91893853320467274178);
    real shifted = x + 4, t = 1 / shifted;
    real series = t * (R(1) / 12 + t * t * (R(-1) / 360 + t * t * (R(1) / 1260)));
    real stirling = (shifted - R(0.5)) * r_log(shifted) - shifted + log_sqrt_tau + series;
    return stirling - r_log(x * (x + 1) * (x + 2) * (x + 3));
}

APPLY(gamma)
{
    return planar(w, p.weight * gamma_logarithm(radius_of(v)), p.weight * angle_of(v));
}
