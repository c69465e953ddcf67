/* Presses y, x or both into a band, by the arctangent. By FractalDesire. */
VARIATION(atan, PARAM(Mode, 0, WHOLE, ALIAS("atanMode")) PARAM(Stretch, 1, ALIAS("atanStretch"))
                TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(atan)
{
    p->Mode = r_clamp(p->Mode, 0, 2);
}

APPLY(atan)
{
    real x = 2 / PI * r_atan(p.Stretch * v.x), y = 2 / PI * r_atan(p.Stretch * v.y);
    return planar(w, p.weight * (p.Mode == 0 ? v.x : x), p.weight * (p.Mode == 1 ? v.y : y));
}
