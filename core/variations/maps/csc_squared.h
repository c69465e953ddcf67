/* Scales each point by a power of the squared cosecant of x. By Whittaker Courtney. */
VARIATION(csc_squared,
          PARAM(csc_div, 1) PARAM(cos_div, 1) PARAM(tan_div, 1) PARAM(csc_pow, 0.5)
          PARAM(pi_mult, 0.5) PARAM(csc_add, 0.25) PARAM(scale_y, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(csc_squared)
{
    real cosecant = p.csc_div / r_nonzero(r_cos(v.x / p.cos_div) * r_tan(v.x / p.tan_div));
    real factor = p.weight * (r_pow(r_square(cosecant) + PI * p.pi_mult, p.csc_pow) + p.csc_add);
    return planar(w, factor * v.x, factor * p.scale_y * v.y);
}
