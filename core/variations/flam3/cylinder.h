/* Rolls the plane round the y axis. */
VARIATION(cylinder)

APPLY(cylinder)
{
    return scaled(xyz(r_sin(v.x), v.y, r_cos(v.x)), p.weight);
}
