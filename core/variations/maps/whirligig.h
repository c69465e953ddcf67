/* Quotients of the sine and cosine of x and the hyperbolic ones of y, paired as `Mode` says. */
VARIATION(whirligig, PARAM(Mode, 0, WHOLE, ALIAS("whirligigMode"))
                     DERIVED(sine_first, sinh_first, x_sign, y_sign) TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(whirligig)
{
    int mode = (int)r_clamp(p->Mode, 0, 15), pairing = mode / 4, signs = mode % 4;
    p->sine_first = pairing == 1 || pairing == 2 ? 1 : 0;
    p->sinh_first = pairing >= 2 ? 1 : 0;
    p->x_sign = signs % 2 == 0 ? 1 : -1;
    p->y_sign = signs == 1 || signs == 2 ? 1 : -1;
}

APPLY(whirligig)
{
    real sine = r_sin(v.x), cosine = r_cos(v.x), odd = r_sinh(v.y), even = r_cosh(v.y);
    real x = r_lerp(cosine, sine, p.sine_first) / (p.sinh_first * odd + (1 - p.sinh_first) * even);
    real y = r_lerp(sine, cosine, p.sine_first) / (p.sinh_first * even + (1 - p.sinh_first) * odd);
    return planar(w, p.weight * p.x_sign * x, p.weight * p.y_sign * y);
}
