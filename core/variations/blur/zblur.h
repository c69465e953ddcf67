/* A bell-shaped spread in depth alone. */
VARIATION(zblur, TRAIT(ADDS) TRAIT(ONLY_Z))

APPLY(zblur)
{
    return xyz(0, 0, p.weight * random_bell(w));
}
