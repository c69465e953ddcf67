/* Presses the plane into a square, and flares it by the secant of y. By Raykoid666. */
VARIATION(funnel, PARAM(effect, 8, WHOLE))

APPLY(funnel)
{
    real flare = p.weight * (1 / r_nonzero(r_cos(v.y)) + PI * p.effect);
    return planar(w, flare * r_tanh(v.x), flare * r_tanh(v.y));
}
