/* Presses the plane into a square, and flares it by the secant of y. JWildfire flares x by its own.
 * By Raykoid666. */
VARIATION(funnel, PARAM(effect, 8, WHOLE) TRAIT(2D))

KERNEL_FUNCTION real funnel_flare(params_funnel p, real x)
{
    return p.weight * (1 / r_nonzero(r_cos(x)) + PI * p.effect);
}

APPLY(funnel)
{
    real up = funnel_flare(p, v.y), across = up;
    if (FOLLOWS(p, JWILDFIRE))
        across = funnel_flare(p, v.x);
    return planar(w, across * r_tanh(v.x), up * r_tanh(v.y));
}
