/* Rolls the plane round the y axis. */
VARIATION(cylinder, TRAIT(COMMON) TRAIT(2D) IN_FILES(ALIASES("cylinder_apo"), KEEPS_DEPTH(AS_MAIN)))

APPLY(cylinder)
{
    return scaled(xyz(r_sin(v.x), v.y, r_cos(v.x)), p.weight);
}
