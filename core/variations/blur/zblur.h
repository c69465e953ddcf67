/* A bell-shaped spread in depth alone. */
VARIATION(zblur, TRAIT(ADDS))

APPLY(zblur)
{
    return xyz(0, 0, p.weight * random_bell(w));
}
