/* A bell-shaped spread in depth alone. */
VARIATION(zblur, TRAIT(ADDS) TRAIT(ONLY_Z) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(zblur)
{
    return xyz(0, 0, p.weight * random_bell(w));
}
