/* The sine of each coordinate: folds the plane into a square. */
VARIATION(sinusoidal, TRAIT(COMMON) TRAIT(2D))

APPLY(sinusoidal)
{
    return scaled(xyz(r_sin(v.x), r_sin(v.y), v.z), p.weight);
}
