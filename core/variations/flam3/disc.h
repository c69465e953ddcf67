/* Exchanges radius and bearing, which winds the plane into the unit disc. */
VARIATION(disc, TRAIT(COMMON) TRAIT(2D))

APPLY(disc)
{
    real r = p.weight * (1 / PI) * bearing_of(v), angle = PI * radius_of(v);
    return xyz(r * r_sin(angle), r * r_cos(angle), p.weight * v.z);
}
