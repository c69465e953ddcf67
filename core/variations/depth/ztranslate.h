/* Adds the weight to the depth. */
VARIATION(ztranslate, TRAIT(ADDS))

APPLY(ztranslate)
{
    return xyz(0, 0, p.weight);
}
