/* Adds the weight to the depth. */
VARIATION(ztranslate_wf, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(ztranslate_wf)
{
    return xyz(0, 0, p.weight);
}
