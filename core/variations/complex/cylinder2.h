/* Presses the plane into an upright strip. By tatasz. */
VARIATION(cylinder2, TRAIT(2D))

APPLY(cylinder2)
{
    return planar(w, p.weight * v.x / r_hypot(v.x, 1), p.weight * v.y);
}
