/* Twists space about the z axis, by `frequency` turns in a unit of depth. By zy0rg. */
VARIATION(helicoid, PARAM(frequency, 1) TRAIT(READS_Z))

APPLY(helicoid)
{
    return scaled(turned(v, TAU * p.frequency * v.z), p.weight);
}
