/* Shifts each level of depth, so that the z axis becomes a helix. By zy0rg. */
VARIATION(helix, PARAM(frequency, 1) PARAM(width, 0.5) TRAIT(READS_Z))

APPLY(helix)
{
    return scaled(plus(v, polar(p.width, TAU * p.frequency * v.z, 0)), p.weight);
}
