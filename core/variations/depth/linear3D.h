/* The point as it is: linear, under the name that keeps an old flame from being flattened. */
VARIATION(linear3D, TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(linear3D)
{
    return scaled(v, p.weight);
}
