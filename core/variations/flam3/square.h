/* A random point in the unit square about the origin. */
VARIATION(square, TRAIT(ADDS))

APPLY(square)
{
    real x = random01(w) - R(0.5);
    real y = random01(w) - R(0.5);
    return scaled(xyz(x, y, v.z), p.weight);
}
