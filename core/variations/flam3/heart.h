/* Multiplies the bearing by the radius, which opens circles into hearts. */
VARIATION(heart, TRAIT(COMMON) TRAIT(2D))

APPLY(heart)
{
    real r = radius_of(v), angle = r * bearing_of(v);
    return planar(w, p.weight * r * r_sin(angle), -p.weight * r * r_cos(angle));
}
