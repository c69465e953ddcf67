/* Replaces y by the secant of the radius, with the gap between its branches closed. */
VARIATION(secant2, TRAIT(COMMON) TRAIT(2D))

APPLY(secant2)
{
    real secant = 1 / r_cos(p.weight * radius_of(v));
    return planar(w, p.weight * v.x, p.weight * (secant - r_copysign(1, secant)));
}
