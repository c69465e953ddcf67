/* Adds the weight to the depth. */
VARIATION(ztranslate,
          TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_PRE | AS_MAIN)))

APPLY(ztranslate)
{
    return xyz(0, 0, p.weight);
}
