/* Fong's squircular map, with the coordinates exchanged and the weight in odd places. */
VARIATION(invsquircular, TRAIT(OF_JWILDFIRE) TRAIT(2D) IN_FILES(IDLE_AT_ZERO))

APPLY(invsquircular)
{
    real r2 = norm2(v), product = 4 * r_square(v.x * v.y) / p.weight;
    real root = r_sqrt(r2 * (p.weight * r2 - product));
    /* Half of r2 - root, in a form that does not cancel near the axes. */
    real size = r_sqrt(R(0.5) * r2 * ((1 - p.weight) * r2 + product) / (r2 + root));
    return planar(w, size / r_nonzero(v.x), size / r_nonzero(v.y));
}
