/* Rolls the plane up: x becomes the bearing, and y the logarithm of the distance. */
VARIATION(unpolar, TRAIT(2D))

APPLY(unpolar)
{
    real radius = p.weight * (1 / TAU) * r_exp(v.y);
    return planar(w, radius * r_sin(v.x), radius * r_cos(v.x));
}
