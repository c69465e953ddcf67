/* Lays the distance along x, by an arctangent of two of its powers, and the sine of the angle along
 * y. By Whittaker Courtney. */
VARIATION(atan2_spirals,
          PARAM(r_mult, 1.5) PARAM(r_add, 1) PARAM(xy2_mult, 1.125) PARAM(xy2_add, 0.132)
          PARAM(x_mult, 2) PARAM(x_add, 0.25) PARAM(yx_div, 1) PARAM(yx_add, 0) PARAM(yy_div, 1.25)
          PARAM(yy_add, 0) PARAM(sin_add, 0) PARAM(y_mult, 1) PARAM(r_power, 0.5)
          PARAM(x2y2_power, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(atan2_spirals)
{
    real rise = p.r_mult * r_powr(norm2(v), p.r_power) + p.r_add;
    real run = p.xy2_mult * r_powr(norm2(v), p.x2y2_power) + p.xy2_add;
    real x = p.x_mult * r_atan2(rise, run) + p.x_add - PI;
    real angle = r_atan2(v.y / p.yy_div + p.yy_add, v.x / p.yx_div + p.yx_add);
    return planar(w, p.weight * (v.x < 0 ? x : -x), p.weight * p.y_mult * r_sin(angle + p.sin_add));
}
