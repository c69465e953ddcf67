/* Adds the weight to the depth. */
VARIATION(ztranslate, TRAIT(ADDS) TRAIT(ONLY_Z))

APPLY(ztranslate)
{
    return xyz(0, 0, p.weight);
}
