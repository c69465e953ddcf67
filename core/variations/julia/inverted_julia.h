/* julia turned inside out, with a factor on each of its terms. By Whittaker Courtney. */
VARIATION(inverted_julia, PARAM(power, 0.25) PARAM(y2_mult, 1) PARAM(a2x_mult, 1) PARAM(a2y_mult, 1)
                          PARAM(a2y_add, 0) PARAM(cos_mult, 0) PARAM(y_mult, 1) PARAM(center, 3.14)
                          PARAM(x2y2_add, 0) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(inverted_julia)
{
    real root = r_pow(v.x * v.x + p.y2_mult * v.y * v.y, p.power) + p.x2y2_add;
    real bearing = R(0.5) * r_atan2(p.a2x_mult * v.x, p.a2y_mult * v.y + p.a2y_add);
    real size = (random_bit(w) ? p.weight : -p.weight) * r_cos(p.cos_mult * root) /
                r_nonzero(p.center * root);
    return planar(w, size * r_sin(bearing), size * p.y_mult * r_cos(bearing));
}
